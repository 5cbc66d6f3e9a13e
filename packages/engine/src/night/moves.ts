import * as v from "valibot";
import { ROUNDS } from "../bunco/score.ts";
import { wholeNumber } from "../record/parse.ts";
import { nameSchema } from "../record/players.ts";
import { TEAMS, type Team } from "./seating.ts";
import { MAX_NIGHT_PLAYERS, MAX_SETS, TABLE_SIZE } from "./setup.ts";

/** The most people in a whole night, counting those who have left. */
export const MAX_GUEST_LIST: number = 2 * MAX_NIGHT_PLAYERS;

/** The highest score that a team can report for a round. */
const MAX_TEAM_SCORE = 999;

/** The most Buncos, and the most mini Buncos, that a table can report for a round. */
const MAX_MARKS = 40;

/** Names a round of the night. Both numbers count from 1. */
export interface RoundId {
  readonly set: number;
  readonly round: number;
}

/** Names a table in a round. Table 1 is the head table. */
export interface TableId extends RoundId {
  readonly table: number;
}

/** What a table with real dice reports: the winner, the scores, or both. */
export interface TableResult {
  readonly winner?: Team;
  readonly scores?: readonly [number, number];
  /** Whether a roll-off decided it. Level scores need this, and the winner. */
  readonly rollOff?: boolean;
  /** Who rolled Buncos: a player is listed once for each. */
  readonly buncos?: readonly number[];
  readonly miniBuncos?: readonly number[];
}

/** Everything that happens in a night. */
export type NightMove =
  /** Seats the next round, or the present one afresh if it has not begun. */
  | ({ readonly type: "seat" } & RoundId)
  /** One roll at one table, with the engine's dice. */
  | { readonly type: "roll"; readonly table: number }
  /** A table's result with real dice, or one that replaces it. */
  | ({ readonly type: "report" | "correct" } & TableId & TableResult)
  /** The host's pick for the travelling die, among those who rolled a Bunco in that round. */
  | ({ readonly type: "give-die"; readonly player: number } & RoundId)
  /** The host's bell, for the devices that follow a night with real dice. */
  | { readonly type: "bell" }
  /** Someone new, or someone who had left. They sit down at the next `seat`. */
  | { readonly type: "arrive"; readonly name: string }
  | { readonly type: "leave"; readonly player: number }
  /** Closes the night, after its last round or early. */
  | { readonly type: "end" };

const player = wholeNumber(0, MAX_GUEST_LIST - 1, "A player");
const table = wholeNumber(1, MAX_NIGHT_PLAYERS / TABLE_SIZE, "A table");
const score = wholeNumber(0, MAX_TEAM_SCORE, "A score");
const roundId = {
  set: wholeNumber(1, MAX_SETS, "A set"),
  round: wholeNumber(1, ROUNDS, "A round"),
};
const marks = v.pipe(
  v.array(v.unknown()),
  v.maxLength(MAX_MARKS, `A table reports at most ${MAX_MARKS} Buncos or mini Buncos a round.`),
  v.array(player),
);

/** Checks the shape of a {@link NightMove}. */
export const moveSchema: v.GenericSchema<unknown, NightMove> = v.variant("type", [
  v.strictObject({ type: v.literal("roll"), table }),
  v.strictObject({ type: v.literal("seat"), ...roundId }),
  v.strictObject({
    type: v.picklist(["report", "correct"]),
    ...roundId,
    table,
    winner: v.optional(v.picklist(TEAMS)),
    scores: v.optional(v.strictTuple([score, score])),
    rollOff: v.optional(v.boolean()),
    buncos: v.optional(marks),
    miniBuncos: v.optional(marks),
  }),
  v.strictObject({ type: v.literal("give-die"), ...roundId, player }),
  v.strictObject({ type: v.literal("bell") }),
  v.strictObject({ type: v.literal("arrive"), name: nameSchema }),
  v.strictObject({ type: v.literal("leave"), player }),
  v.strictObject({ type: v.literal("end") }),
]);
