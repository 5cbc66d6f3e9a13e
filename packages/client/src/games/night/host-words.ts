import type { Note } from "@rattlecup/engine";
import {
  type NightGame,
  type NightMove,
  type NightState,
  TABLE_SIZE,
} from "@rattlecup/engine/night";
import { count } from "../../text/words.ts";
import { numberedTables } from "./seats.ts";
import { nameOf } from "./words.ts";

/** What a host is waiting for: "1 of 4 results in", or "Waiting for table 3". */
export function describeResultsIn(state: NightState): string {
  const tables = numberedTables(state);
  const open = tables.filter(({ table }) => table.winner === undefined);
  if (open.length === 1 && tables.length > 1) return `Waiting for table ${open[0]?.number}`;
  return `${tables.length - open.length} of ${count(tables.length, "result")} in`;
}

/** What to tell a host who is about to end the night early. */
export const ENDING_EARLY =
  "The awards will go by the results so far. A table with no winner yet counts as no win and no loss.";

/** What to tell a host when one more departure would end the night. */
export const TOO_FEW: string = `A night needs ${TABLE_SIZE} people. To carry on, add whoever takes the seat first.`;

/** What an undo would take back, in a sentence to show once it has: nothing if it can't. */
export function describeUndo(game: NightGame): string | undefined {
  const undone = game.undo();
  if (!undone.ok || !("entry" in undone.entry.move)) return undefined;
  const move = game.entries(Number(undone.entry.move.entry))[0]?.move;
  return move && `Took back ${subjectOf(game.state, move)}.`;
}

function subjectOf(state: NightState, move: NightMove | Note): string {
  switch (move.type) {
    case "report":
      return `the result at table ${move.table}`;
    case "correct":
      return `the correction at table ${move.table} in round ${move.round}`;
    case "seat":
      return `the seats for round ${move.round}`;
    case "arrive":
      return `the arrival of ${move.name}`;
    case "leave":
      return `the departure of ${nameOf(state, move.player)}`;
    case "end":
      return "the end of the night";
    default:
      return "the last change";
  }
}
