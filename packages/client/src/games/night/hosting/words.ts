import type { Note } from "@rattlecup/engine";
import type {
  NightGame,
  NightMove,
  NightState,
  NightTable,
  TableId,
  TableResult,
} from "@rattlecup/engine/night";
import { count, listOf } from "../../../text/words.ts";
import type { RejectedMove } from "../../descriptor.ts";
import { numberedTables } from "../seats.ts";
import { describeWin, MARK_TITLES, nameOf } from "../words.ts";

const TABLES_NAMED = 4;

/** The numbers of the tables that have no winner yet. */
export function tablesWithoutResult(state: NightState): number[] {
  return numberedTables(state).flatMap(({ table, number }) =>
    table.winner === undefined ? number : [],
  );
}

/** What every screen goes on saying for as long as {@link isAfterBell} holds. */
export const BELL_HAS_RUNG = "The bell has rung.";

/** Whether the bell has rung in a round with real dice that has yet to end. */
export function isAfterBell(state: NightState): boolean {
  const hasRung = state.realDice && !state.isOver && state.rounds.at(-1)?.bellRung === true;
  return hasRung && tablesWithoutResult(state).length > 0;
}

/** What a host is waiting for: "1 of 9 results in", or with few left "Waiting for tables 3 and 7". */
export function describeResultsIn(state: NightState): string {
  const [out, { length }] = [tablesWithoutResult(state), numberedTables(state)];
  if (out.length > 0 && out.length < length && out.length <= TABLES_NAMED) {
    return `Waiting for ${out.length > 1 ? "tables" : "table"} ${listOf(out)}`;
  }
  return `${length - out.length} of ${count(length, "result")} in`;
}

/** What to tell a guest whose device keeps the night going. */
export const STANDING_IN =
  "You are standing in while the host is away. You can enter any table's result, ring the bell and start the next round.";

/** What this device has entered that the server has yet to answer, or nothing. */
export function describePending(
  state: NightState,
  pending: readonly NightMove[],
): string | undefined {
  if (pending.length === 0) return undefined;
  return `Still on its way: ${listOfSome(pending.map((move) => subjectOf(state, move)))}.`;
}

/** What to say of the moves that a room did not take: a sentence for each round and reason. */
export function describeRejections(
  { state }: NightGame,
  rejected: readonly RejectedMove<NightGame>[],
): string {
  const groups = new Map<string, { when: string; message: string; subjects: string[] }>();
  const doubles: string[] = [];
  for (const { move, code, message } of rejected) {
    if (move.type === "mark" && code === "already-done") {
      doubles.push(
        `${subjectOf(state, move)} was marked on another phone too, and counts once. If there were two, mark it again.`,
      );
    }
    const set = "set" in move && state.sets > 1 ? ` of set ${move.set}` : "";
    const when = "round" in move ? ` in round ${move.round}${set}` : "";
    if (move.type === "report" && code !== "other-people") {
      const table = tableAt(state, move);
      if (table?.winner !== undefined) {
        // Nothing need be said if the night is as the move wanted anyway.
        if (!hasResult(table, move)) {
          doubles.push(
            `Someone else entered table ${move.table}'s result${when} first: ${describeWin(state, table)}`,
          );
        }
        continue;
      }
    }
    if (move.type === "bell" || code === "already-done") continue;
    const group = groups.get(when + message) ?? { when, message, subjects: [] };
    group.subjects.push(subjectOf(state, move, true));
    groups.set(when + message, group);
  }
  const refusals = [...groups.values()].map(
    ({ when, message, subjects }) => `Not counted${when}: ${listOfSome(subjects)}. ${message}`,
  );
  return [...refusals, ...doubles].join(" ");
}

function listOfSome(subjects: readonly string[]): string {
  const more = subjects.length - TABLES_NAMED;
  return listOf([...subjects.slice(0, TABLES_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
}

function tableAt({ rounds }: NightState, { set, round, table }: TableId): NightTable | undefined {
  return rounds.find((one) => one.set === set && one.round === round)?.tables[table - 1];
}

function hasResult(table: NightTable, { winner, scores }: TableResult): boolean {
  const isWinner = (winner ?? table.winner) === table.winner;
  return isWinner && (!scores || scores.join() === table.scores?.join());
}

/** What to tell a host who is about to end the night early. */
export const ENDING_EARLY =
  "The awards will go by the results so far. At a table with no winner yet, the marks count, but nobody wins or loses. You can take the night up again afterwards.";

/** What an undo would take back, in a sentence to show once it has: nothing if it can't. */
export function describeUndo(game: NightGame): string | undefined {
  const undone = game.undo();
  if (!undone.ok || !("entry" in undone.entry.move)) return undefined;
  const move = game.entries(Number(undone.entry.move.entry))[0]?.move;
  return move && `Took back ${subjectOf(game.state, move)}.`;
}

function subjectOf(state: NightState, move: NightMove | Note, isRoundKnown = false): string {
  switch (move.type) {
    case "report":
      return `the result at table ${move.table}`;
    case "mark":
      return `${nameOf(state, move.player)}'s ${MARK_TITLES[move.mark]}`;
    case "unmark":
      return `the removal of ${nameOf(state, move.player)}'s ${MARK_TITLES[move.mark]}`;
    case "bell":
      return "the bell";
    case "take-back":
    case "amend":
    case "correct":
      return `the correction at table ${move.table}${isRoundKnown ? "" : ` in round ${move.round}`}`;
    case "seat":
      return isRoundKnown ? "the seats" : `the seats for round ${move.round}`;
    case "arrive":
      return `the arrival of ${move.name}`;
    case "leave":
      return `the departure of ${nameOf(state, move.player)}`;
    case "no-show":
      return `the note that ${nameOf(state, move.player)} didn't come`;
    case "came":
      return `the note that ${nameOf(state, move.player)} came`;
    case "end":
      return "the end of the night";
    default:
      return "the last change";
  }
}
