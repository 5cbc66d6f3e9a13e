import { randomBytes } from "@noble/hashes/utils.js";
import { quote, RattlecupError } from "../errors.ts";
import { drawFaces } from "./draw.ts";
import { assertRoll, isFace, SIDES } from "./faces.ts";

/** Where a game's dice came from, as its record states it. */
export type DiceOrigin =
  | { readonly kind: "secure" | "scripted" | "real" | "custom" }
  | { readonly kind: "seeded"; readonly seed: string }
  | {
      readonly kind: "fair";
      /** The SHA-256 hash of the secret, in hexadecimal, published before play. */
      readonly commitment: string;
      /** What the players added after seeing the commitment. */
      readonly nonces: readonly string[];
      /** The 256-bit secret, in hexadecimal. A record has it only once its game is over. */
      readonly secret?: string;
    };

/** Supplies the faces that the rules ask for. A source of your own has the origin `custom`. */
export interface DiceSource {
  readonly origin: DiceOrigin;
  /** Rolls `count` dice. `position` names the roll: in Yahtzee, the player, turn and roll. */
  roll(position: readonly number[], count: number, sides?: number): number[];
}

/** Throws unless a value can roll dice. */
export function assertSource(source: DiceSource): void {
  if (typeof source?.roll === "function") return;
  throw new RattlecupError(
    "invalid-dice",
    `Expected a dice source, such as secureDice(), but got ${quote(source)}.`,
  );
}

const BLOCK_BYTES = 32;

/** Unpredictable dice from `crypto.getRandomValues`. They are the default everywhere. */
export function secureDice(): DiceSource {
  return {
    origin: { kind: "secure" },
    roll: (_position, count, sides = SIDES) =>
      drawFaces(() => randomBytes(BLOCK_BYTES), count, sides),
  };
}

/** Dice that show the given faces, in order. Rolling past the last throws `out-of-dice`. */
export function scriptedDice(faces: readonly number[]): DiceSource {
  if (!Array.isArray(faces)) {
    throw new RattlecupError("invalid-dice", `Expected a list of faces, but got ${quote(faces)}.`);
  }
  const script = [...faces];
  for (const face of script) {
    // How many sides the dice have is known only when they are rolled.
    if (!isFace(face, Number.MAX_SAFE_INTEGER)) {
      throw new RattlecupError("invalid-dice", `No die shows ${quote(face)}.`);
    }
  }
  let used = 0;
  return {
    origin: { kind: "scripted" },
    roll(_position, count, sides = SIDES) {
      if (used + count > script.length) {
        const given = script.length === 1 ? "1 face was" : `${script.length} faces were`;
        throw new RattlecupError("out-of-dice", `The dice ran out: only ${given} given.`);
      }
      const roll = script.slice(used, used + count);
      assertRoll(roll, count, sides);
      used += count;
      return roll;
    },
  };
}
