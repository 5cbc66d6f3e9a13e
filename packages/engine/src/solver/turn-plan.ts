import { itemAt } from "../lists.ts";
import { distinctKeeps, FIRST_ROLL, KEEPS } from "./lattice.ts";
import type { Model, Placing } from "./model.ts";
import {
  beforeLastRoll,
  type KeepValues,
  oneRollEarlier,
  propagateChances,
  type ValueFunction,
} from "./turn.ts";

/** Differences this small are rounding, so such options keep their order: boxes first. */
export const TIE = 1e-9;

/** One way for a turn to end, and how likely it is. */
export interface TurnOutcome extends Placing {
  /** The number of the roll that is scored. */
  readonly roll: number;
  readonly chance: number;
}

const keepsWithin: Uint16Array[] = [];

/** The best play of one turn, given what each way of ending it is worth. */
export class TurnPlan {
  readonly valueFor: ValueFunction;
  readonly #model: Model;
  readonly #set: number;
  readonly #last: KeepValues;
  /** What each keep is worth with one roll left, with two, and so on, as far as has been asked. */
  readonly #byRollsLeft: KeepValues[];

  constructor(model: Model, set: number, valueFor: ValueFunction) {
    this.valueFor = valueFor;
    this.#model = model;
    this.#set = set;
    this.#last = beforeLastRoll(model, set, valueFor);
    this.#byRollsLeft = [this.#last];
  }

  /** What the turn is worth before its first roll. It starts with nothing kept, which is keep 0. */
  get start(): number {
    return itemAt(this.keepValues(this.#model.variant.rolls), 0);
  }

  /** What each keep is worth with one or more rolls left. */
  keepValues(rollsLeft: number): KeepValues {
    const values =
      this.#byRollsLeft[rollsLeft - 1] ?? oneRollEarlier(this.keepValues(rollsLeft - 1));
    this.#byRollsLeft[rollsLeft - 1] = values;
    return values;
  }

  /** What a roll is worth in its best box. */
  scored(roll: number): number {
    return this.#last[roll] ?? 0;
  }

  /** A roll's best box. Of equals, it is the first on the card. */
  placingOf(roll: number): Placing {
    const best = this.scored(roll) - TIE;
    const closed = this.#model.states.closedIn(this.#set);
    for (const placing of this.#model.placingsOf(roll, this.#set)) {
      const { box, points, bonus } = placing;
      if (!(closed & (1 << box)) && this.valueFor(box, points, bonus) > best) return placing;
    }
    throw new RangeError("A full card has no turn to plan.");
  }

  /** How the turn ends if these dice are kept with so many rolls left, and then the plan is followed. */
  outcomes(keep: number, rollsLeft: number): TurnOutcome[] {
    let chances: KeepValues = new Float64Array(KEEPS.length);
    chances[keep] = 1;
    for (let left = rollsLeft - 1; left > 0; left--)
      chances = this.#choose(propagateChances(chances), left);
    propagateChances(chances);
    const outcomes: TurnOutcome[] = [];
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      const chance = chances[roll] ?? 0;
      if (chance === 0) continue;
      const { box, points, bonus } = this.placingOf(roll);
      outcomes.push({ box, points, bonus, roll, chance });
    }
    return outcomes;
  }

  /** Moves each roll's chance to its best keep. A roll that is best scored now stays as it is. */
  #choose(rolls: KeepValues, rollsLeft: number): KeepValues {
    const [values, kept] = [this.keepValues(rollsLeft), new Float64Array(KEEPS.length)];
    const bestValues = this.keepValues(rollsLeft + 1);
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) {
      const chance = rolls[roll] ?? 0;
      if (chance === 0) continue;
      keepsWithin[roll] ??= Uint16Array.from(distinctKeeps(itemAt(KEEPS, roll)).keys());
      // One roll earlier, a roll is worth what its best choice is. Of equals, the first is taken.
      const enough = (bestValues[roll] ?? 0) - TIE;
      const best =
        this.scored(roll) >= enough
          ? roll
          : firstReaching(itemAt(keepsWithin, roll), values, enough);
      kept[best] = (kept[best] ?? 0) + chance;
    }
    return kept;
  }
}

function firstReaching(keeps: Uint16Array, values: KeepValues, enough: number): number {
  let index = 0;
  while (index < keeps.length - 1 && (values[keeps[index] ?? 0] ?? 0) < enough) index++;
  return keeps[index] ?? 0;
}
