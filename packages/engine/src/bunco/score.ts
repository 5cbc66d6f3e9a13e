import { assertRoll, isFace } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";

/** How many dice Bunco is played with. */
export const DICE_COUNT = 3;

/** The rounds in a game or a set. A round's number is its target. */
export const ROUNDS = 6;

/** What a Bunco is worth, and so the points that end a turn or ring the bell. */
export const BUNCO_POINTS = 21;

const MINI_BUNCO_POINTS = 5;

/** What one roll earned. */
export interface RollScore {
  readonly points: number;
  /** Three targets, three of another face, one or two targets, or nothing. */
  readonly kind: "bunco" | "mini-bunco" | "targets" | "miss";
}

/** Scores three dice in a round from 1 to 6. Throws `invalid-dice` or `invalid-round`. */
export function scoreRoll(dice: readonly number[], round: number): RollScore {
  assertRoll(dice, DICE_COUNT);
  if (!isFace(round, ROUNDS)) {
    throw new RattlecupError(
      "invalid-round",
      `The rounds are 1 to ${ROUNDS}, not ${quote(round)}.`,
    );
  }
  const targets = dice.filter((face) => face === round).length;
  if (targets === DICE_COUNT) return { points: BUNCO_POINTS, kind: "bunco" };
  if (dice.every((face) => face === dice[0])) {
    return { points: MINI_BUNCO_POINTS, kind: "mini-bunco" };
  }
  return { points: targets, kind: targets > 0 ? "targets" : "miss" };
}

/**
 * The positions, from 0, of the dice that scored: all three of a Bunco or a mini Bunco, and
 * otherwise the targets. Throws as {@link scoreRoll} does.
 */
export function scoringDice(dice: readonly number[], round: number): number[] {
  const { kind } = scoreRoll(dice, round);
  return [...dice.keys()].filter((position) => kind === "mini-bunco" || dice[position] === round);
}
