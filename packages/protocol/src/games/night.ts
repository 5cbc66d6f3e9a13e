import { type Entry, startGame } from "@rattlecup/engine";
import type { NightMove, NightSetup, NightState, RoundId } from "@rattlecup/engine/night";
import { isSameName, playerOf, type Room, type Seat } from "../room.ts";

/** Everyone on a night's roster, including those who came late. Other rooms have no roster. */
export function rosterOf({ kind, game, setup }: Room): string[] {
  if (kind !== "night") return [];
  try {
    const { state } = game ?? startGame(kind, setup as unknown as NightSetup);
    return state.players.map(({ name }) => name);
  } catch {
    // The set-up is the server's word, and only the engine's check makes its names safe to show.
    return [];
  }
}

/** The names on the roster that no guest's device has taken yet. */
export function freeNames(room: Room): string[] {
  return rosterOf(room).filter((name) => !room.seats.some((seat) => isSameName(seat.name, name)));
}

/**
 * Whether a move at a night is this seat's to make. The host can make any. Guests report and
 * correct their own table in the present round, and ring the bell where the rules let them.
 */
export function mayMove(room: Room, seat: Seat, move: NightMove): boolean {
  if (seat.seat === room.host) return true;
  if (room.game?.kind !== "night") return false;
  const { state } = room.game;
  const player = playerOf(room, seat);
  switch (move.type) {
    case "report":
      return tableIn(state, move, player) === move.table;
    case "correct":
      return isSameRound(state, move) && tableIn(state, move, player) === move.table;
    case "bell": {
      const table = tableIn(state, state, player);
      return table === 1 || (table > 1 && state.houseRules.includes("any-table"));
    }
    default:
      return false;
  }
}

/** Whether an entry that a move's sender had not seen is about the same thing as the move. */
export function overtakes({ move: later }: Entry<NightMove>, move: NightMove): boolean {
  if (move.type === "bell") return later.type === "bell" || later.type === "seat";
  if (move.type !== "report" && move.type !== "correct") return false;
  if (later.type === "seat") return isSameRound(later, move);
  const isResult = later.type === "report" || later.type === "correct";
  return isResult && later.table === move.table && isSameRound(later, move);
}

/** The number of a player's table in a round, or 0 if they had none. */
function tableIn({ rounds }: NightState, id: RoundId, player: number | undefined): number {
  const tables = rounds.find((round) => isSameRound(round, id))?.tables ?? [];
  return tables.findIndex(({ seats }) => seats.some((sitter) => sitter === player)) + 1;
}

function isSameRound(a: RoundId, b: RoundId): boolean {
  return a.set === b.set && a.round === b.round;
}
