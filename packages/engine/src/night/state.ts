import { ROUNDS, type RollScore } from "../bunco/score.ts";
import { frozen } from "../frozen.ts";
import { itemAt, range } from "../lists.ts";
import {
  MARKS,
  type Mark,
  type PrizeKind,
  type RoundId,
  type Stakes,
  type TableResult,
} from "./moves.ts";
import { type Seating, type Sitter, teamAt } from "./seating.ts";
import type { NightConfig } from "./setup.ts";

/** One player's night so far. */
export interface NightSheet {
  readonly wins: number;
  readonly losses: number;
  readonly buncos: number;
  readonly miniBuncos: number;
}

/** A roll of the engine's dice, with who made it and what came of it. */
export interface NightRoll {
  readonly seat: number;
  /** Whoever has that seat or, for a ghost, its partner. */
  readonly player: number;
  readonly dice: readonly number[];
  readonly points: number;
  readonly kind: RollScore["kind"] | "wipeout";
}

/** One table in one round. It has finished when it has a winner. */
export interface NightTable extends TableResult {
  readonly seats: readonly Sitter[];
  readonly rollOff: boolean;
  readonly buncos: readonly number[];
  readonly miniBuncos: readonly number[];
  /** With the engine's dice: the seat whose turn it is, and how often the table has rolled. */
  readonly seat: number;
  readonly rolls: number;
  readonly lastRoll?: NightRoll;
  /** After the bell, how many turns must end before the scores are compared. */
  readonly turnsLeft?: number;
}

/** A round that has been seated. */
export interface NightRound extends RoundId {
  /** Head table first, so table 1 is at index 0. */
  readonly tables: readonly NightTable[];
  /** Whether the bell has rung in it. */
  readonly bellRung: boolean;
  /** Who ended this round with the travelling die, if anyone rolled a Bunco in it. */
  readonly dieHolder?: number;
  /** For each player, where their Buncos came in this round: a later one has a higher number. */
  readonly buncoOrder?: readonly (readonly number[])[];
  /** The host's pick for the die, which holds while that player has a Bunco in this round. */
  readonly diePick?: number;
  /** How far `buncoOrder` had got at the pick. A later Bunco takes the die from it. */
  readonly diePickAfter?: number;
}

/** A night between two moves. `players` grows as people arrive, and `round` is also the target. */
export interface NightState extends NightConfig, RoundId {
  /** The players who are there now, in the order in which they came. */
  readonly present: readonly number[];
  readonly sheets: readonly NightSheet[];
  /** Every round so far, the present one last. Empty until the first seating is drawn. */
  readonly rounds: readonly NightRound[];
  /** The first seating as it was drawn. */
  readonly drawn?: Seating;
  /** Who has the travelling die. */
  readonly dieHolder?: number;
  /** How often the bell has rung tonight: a screen sounds it when this goes up. */
  readonly bells: number;
  /** What the group plays for, once the host has said. */
  readonly stakes?: Stakes;
  /** Those who were on the list but never came. They pay no stake, and win no award. */
  readonly noShows?: readonly number[];
  /** Who won the roll-off for an award. It holds while they are among those who tie for it. */
  readonly tieBreaks?: Readonly<Partial<Record<PrizeKind, number>>>;
  readonly isOver: boolean;
}

/** The sheet of someone who has yet to play. */
export const BLANK_SHEET: NightSheet = frozen({ wins: 0, losses: 0, buncos: 0, miniBuncos: 0 });

/** The state before the first seating is drawn. */
export function startNight(config: NightConfig): NightState {
  const present = range(config.players.length);
  const sheets = present.map(() => BLANK_SHEET);
  return { ...config, set: 1, round: 1, present, sheets, rounds: [], bells: 0, isOver: false };
}

/** Where a round is, or will be, in a night's `rounds`. */
export function indexOf({ set, round }: RoundId): number {
  return (set - 1) * ROUNDS + round - 1;
}

/** The tables of the present round. */
export function tablesOf({ rounds }: NightState): readonly NightTable[] {
  return rounds.at(-1)?.tables ?? [];
}

/** The state with a round replaced, and the sheets and the travelling die brought into line. */
export function withRound(state: NightState, round: NightRound): NightState {
  const index = indexOf(round);
  const sheets = [...state.sheets];
  for (const [number, before] of itemAt(state.rounds, index).tables.entries()) {
    const after = itemAt(round.tables, number);
    if (after === before) continue;
    const marks = MARKS.filter((mark) => after[mark] !== before[mark]);
    tally(sheets, before, marks, -1);
    tally(sheets, after, marks, 1);
  }
  const rounds = state.rounds.with(index, round);
  const dieHolder = rounds.findLast(({ dieHolder }) => dieHolder !== undefined)?.dieHolder;
  return { ...state, rounds, sheets, dieHolder };
}

/** Puts a table's winner and some of its marks on the sheets, or takes them off again. */
function tally(
  sheets: NightSheet[],
  table: NightTable,
  marks: readonly Mark[],
  amount: 1 | -1,
): void {
  const add = (player: number, column: keyof NightSheet, times = 1): void => {
    const sheet = itemAt(sheets, player);
    sheets[player] = { ...sheet, [column]: sheet[column] + amount * times };
  };
  for (const mark of marks) {
    const counts = new Map<number, number>();
    for (const player of table[mark]) counts.set(player, (counts.get(player) ?? 0) + 1);
    for (const [player, count] of counts) add(player, mark, count);
  }
  if (table.winner === undefined) return;
  for (const [seat, sitter] of table.seats.entries()) {
    if (sitter !== null) add(sitter, teamAt(seat) === table.winner ? "wins" : "losses");
  }
}
