import { itemAt } from "../lists.ts";
import type { Refusal } from "../record/refusal.ts";
import { GAME_OVER } from "../record/rules.ts";
import { mergedMarks } from "./marks.ts";
import { MARKS, type NightMove, type TableResult } from "./moves.ts";
import { notNow } from "./rounds.ts";
import type { Team } from "./seating.ts";
import { indexOf, type NightState, tablesOf, withRound } from "./state.ts";
import { withDieHolderUpdated } from "./travelling-die.ts";

type Report = Extract<NightMove, { type: "report" | "correct" | "amend" }> & TableResult;
type TakeBack = Extract<NightMove, { type: "take-back" }>;

/** The team with the higher score, or nothing if they are level. */
export function leader([first, second]: readonly [number, number]): Team | undefined {
  if (first === second) return undefined;
  return first > second ? 0 : 1;
}

/**
 * Says why a result or a correction can't be accepted. Corrections are allowed even after the night
 * has ended.
 */
export function checkReport(state: NightState, move: Report): Refusal | undefined {
  const table = state.rounds[indexOf(move)]?.tables[move.table - 1];
  if (!table) {
    return { code: "no-such-target", message: `That round has no table ${move.table}.` };
  }
  if (move.type === "report") {
    if (state.isOver) return GAME_OVER;
    if (table.winner !== undefined) return notNow(`Table ${move.table} has already reported.`);
  } else if (table.winner === undefined) {
    return notNow(`Table ${move.table} has no result to correct.`);
  }
  const { buncos = [], miniBuncos = [] } = move;
  if (![...buncos, ...miniBuncos].every((player) => table.seats.includes(player))) {
    return impossible(`Only those who sat at table ${move.table} can have rolled there.`);
  }
  return checkWinner(move);
}

/** The state with a table's result entered or replaced. No seating changes. */
export function afterReport(state: NightState, move: Report): NightState {
  const { scores, rollOff = false } = move;
  const winner = move.winner ?? (scores && leader(scores));
  const round = itemAt(state.rounds, indexOf(move));
  const before = itemAt(round.tables, move.table - 1);
  // Only `correct` replaces the marks that a table has.
  const [buncos = [], miniBuncos = []] = MARKS.map((mark) =>
    move.type === "correct" ? move[mark] : mergedMarks(before, mark, move[mark]),
  );
  const table = { ...before, winner, scores, rollOff, buncos, miniBuncos };
  return withDieHolderUpdated(state, {
    ...round,
    tables: round.tables.with(move.table - 1, table),
  });
}

/** Says why a table's winner can't be taken back. */
export function checkTakeBack(state: NightState, move: TakeBack): Refusal | undefined {
  if (indexOf(move) !== indexOf(state))
    return notNow("That round is over: correct its result instead.");
  if (tablesOf(state)[move.table - 1]?.winner !== undefined) return undefined;
  return { code: "already-done", message: `Table ${move.table} has no winner to take back.` };
}

/** The state with a table playing on. Its marks stay. */
export function afterTakeBack(state: NightState, move: TakeBack): NightState {
  const round = itemAt(state.rounds, indexOf(move));
  const table = {
    ...itemAt(round.tables, move.table - 1),
    winner: undefined,
    scores: undefined,
    rollOff: false,
  };
  return withRound(state, { ...round, tables: round.tables.with(move.table - 1, table) });
}

function checkWinner({ winner, scores, rollOff }: TableResult): Refusal | undefined {
  if (!scores) return winner === undefined ? impossible("Say which team won.") : undefined;
  const ahead = leader(scores);
  if (ahead !== undefined) {
    return ahead === (winner ?? ahead) ? undefined : impossible("The higher score wins the table.");
  }
  if (rollOff && winner !== undefined) return undefined;
  const message = `It's ${scores.join(" to ")}: roll off, one turn each, and say who won.`;
  return { code: "roll-off-needed", message };
}

function impossible(message: string): Refusal {
  return { code: "impossible-result", message };
}
