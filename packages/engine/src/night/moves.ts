import * as v from "valibot";
import { ROUNDS } from "../bunco/score.ts";
import { frozen } from "../frozen.ts";
import { oneOf, wholeNumber } from "../record/parse.ts";
import { nameSchema } from "../record/players.ts";
import { TEAMS, type Team } from "./seating.ts";
import { MAX_NIGHT_PLAYERS, MAX_SETS, TABLE_SIZE } from "./setup.ts";

/** The most people in a whole night, counting those who have left. */
export const MAX_GUEST_LIST: number = 2 * MAX_NIGHT_PLAYERS;

/** The highest score that a team can report for a round. */
const MAX_TEAM_SCORE = 999;

/** The most Buncos, and the most mini Buncos, that a table can report for a round. */
export const MAX_MARKS = 40;

/** The highest stake, prize or sum for supplies, in hundredths. */
const MAX_AMOUNT = 100_000_000;

/** The two things that are marked to whoever rolled them. */
export const MARKS = frozen(["buncos", "miniBuncos"]);

/** One of {@link MARKS}. */
export type Mark = (typeof MARKS)[number];

/** Every award that a night can have, in the order in which they are given. */
export const PRIZE_KINDS = frozen([
  "buncos",
  "wins",
  "points",
  "miniBuncos",
  "losses",
  "travellingDie",
]);

/** One of {@link PRIZE_KINDS}. */
export type PrizeKind = (typeof PRIZE_KINDS)[number];

/** What a group plays for. */
export interface Stakes {
  /** What each person puts in, in hundredths, such as cents. With 0 there is no pot. */
  readonly stake: number;
  /** Each award's share of the pot, from 0 to 100. They are weights, and need not add up to 100. */
  readonly shares: Readonly<Partial<Record<PrizeKind, number>>>;
  /** What each award pays, in hundredths. If these are given, the shares are not used. */
  readonly amounts?: Readonly<Partial<Record<PrizeKind, number>>>;
  /** What is held back from the pot before any prize, in hundredths. */
  readonly supplies?: number;
  /** Whether someone who has a prize is passed over for the smaller ones. */
  readonly onePrizeEach?: boolean;
}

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
  /** Replaces a table's winner and scores, and leaves its marks as they are. */
  | ({ readonly type: "amend" } & TableId & Omit<TableResult, Mark>)
  /** Takes back the winner at a table of the present round, which then plays on. */
  | ({ readonly type: "take-back" } & TableId)
  /**
   * Adds one mark for a player, or takes one off. `nth` says which of that player's marks in the
   * round is meant, from 1, so that two people who tell of the same one change the count once.
   */
  | ({
      readonly type: "mark" | "unmark";
      readonly mark: Mark;
      readonly player: number;
      readonly nth?: number;
    } & RoundId)
  /** The host's pick for the travelling die, among those who rolled a Bunco in that round. */
  | ({ readonly type: "give-die"; readonly player: number } & RoundId)
  /** The host's bell, for the devices that follow a night with real dice. */
  | { readonly type: "bell" }
  /** Someone new, or someone who had left. They sit down at the next `seat`. */
  | { readonly type: "arrive"; readonly name: string }
  | { readonly type: "leave"; readonly player: number }
  /** Takes someone who never came out of the pot and the awards, or puts them back. */
  | { readonly type: "no-show" | "came"; readonly player: number }
  /** Closes the night, after its last round or early. */
  | { readonly type: "end" }
  /** Takes up again a night that has ended. */
  | { readonly type: "reopen" }
  | ({ readonly type: "prizes" } & Stakes)
  /** Names the winner of a roll-off for a tied award. Without a player, the tie shares it again. */
  | { readonly type: "break-tie"; readonly award: PrizeKind; readonly player?: number };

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

const result = {
  ...roundId,
  table,
  winner: v.optional(v.picklist(TEAMS)),
  scores: v.optional(v.strictTuple([score, score])),
  rollOff: v.optional(v.boolean()),
};
const award = oneOf(PRIZE_KINDS, "An award");

/** Checks the shape of a {@link NightMove}. */
export const moveSchema: v.GenericSchema<unknown, NightMove> = v.variant("type", [
  v.strictObject({ type: v.literal("roll"), table }),
  v.strictObject({ type: v.literal("seat"), ...roundId }),
  v.strictObject({
    type: v.picklist(["report", "correct"]),
    ...result,
    buncos: v.optional(marks),
    miniBuncos: v.optional(marks),
  }),
  v.strictObject({ type: v.literal("amend"), ...result }),
  v.strictObject({ type: v.literal("take-back"), ...roundId, table }),
  v.strictObject({
    type: v.picklist(["mark", "unmark"]),
    ...roundId,
    mark: oneOf(MARKS, "A mark"),
    player,
    nth: v.optional(wholeNumber(1, MAX_MARKS + 1, "A mark's number")),
  }),
  v.strictObject({ type: v.literal("give-die"), ...roundId, player }),
  v.strictObject({ type: v.literal("bell") }),
  v.strictObject({ type: v.literal("arrive"), name: nameSchema }),
  v.strictObject({ type: v.picklist(["leave", "no-show", "came"]), player }),
  v.strictObject({ type: v.picklist(["end", "reopen"]) }),
  v.strictObject({
    type: v.literal("prizes"),
    stake: wholeNumber(0, MAX_AMOUNT, "A stake in hundredths"),
    shares: v.record(v.picklist(PRIZE_KINDS), wholeNumber(0, 100, "A share")),
    amounts: v.optional(
      v.record(v.picklist(PRIZE_KINDS), wholeNumber(0, MAX_AMOUNT, "A prize in hundredths")),
    ),
    supplies: v.optional(wholeNumber(0, MAX_AMOUNT, "The sum for supplies in hundredths")),
    onePrizeEach: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal("break-tie"), award, player: v.optional(player) }),
]);
