import { itemAt } from "../lists.ts";
import { assertRoll, SIDES } from "./faces.ts";
import { assertSource, type DiceSource, secureDice } from "./source.ts";

/** How many lone dice, and how many sets of dice, each source has been given to. */
const dieCounts = new WeakMap<DiceSource, number>();
const sets = new WeakMap<DiceSource, number>();

/**
 * What one more user of a source puts at the end of its positions, so that seeded dice don't roll
 * alike. The first adds nothing, and the others a negative number, which no game's position has.
 */
function nextPositionSuffix(users: WeakMap<DiceSource, number>, source: DiceSource): number[] {
  const earlier = users.get(source) ?? 0;
  users.set(source, earlier + 1);
  return earlier === 0 ? [] : [-earlier];
}

/** One die. It shows 1 until it is first rolled. */
export class Die {
  /** The fewest faces that a die can have. */
  static readonly MIN_FACES: number = 4;

  readonly #faces: number;
  readonly #source: DiceSource;
  readonly #mark: readonly number[];
  #value = 1;
  #rolls = 0;

  /**
   * @param faces - Anything but a safe integer of at least {@link Die.MIN_FACES} deliberately
   *   gives six faces, not an error.
   * @param source - Its randomness: secure dice unless you pass another source. Dice that share a
   *   source roll independently of each other.
   */
  constructor(faces: number = SIDES, source: DiceSource = secureDice()) {
    assertSource(source);
    this.#faces = Number.isSafeInteger(faces) && faces >= Die.MIN_FACES ? faces : SIDES;
    this.#source = source;
    this.#mark = nextPositionSuffix(dieCounts, source);
  }

  /** Picks a face with equal chances, and returns it. */
  roll(): number {
    const roll = this.#source.roll([this.#rolls++, ...this.#mark], 1, this.#faces);
    assertRoll(roll, 1, this.#faces);
    this.#value = itemAt(roll, 0);
    return this.#value;
  }

  /** The face showing. */
  getFaceValue(): number {
    return this.#value;
  }

  /** The face showing: another name for {@link Die.getFaceValue}. */
  getValue(): number {
    return this.#value;
  }

  /** How many faces it has, which is six if it was asked for an impossible number. */
  getNumberOfFaces(): number {
    return this.#faces;
  }

  /** The face showing, as text. */
  toString(): string {
    return String(this.#value);
  }

  /** Has `console.log` show the face too. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}

/** Several dice on one source. Each has positions of its own, so seeded dice don't roll alike. */
export function setOfDice(count: number, source: DiceSource): Die[] {
  assertSource(source);
  const mark = nextPositionSuffix(sets, source);
  return Array.from({ length: count }, (_, index) => {
    const roll: DiceSource["roll"] = (position, ...rest) =>
      source.roll([index, ...position, ...mark], ...rest);
    return new Die(SIDES, { origin: source.origin, roll });
  });
}
