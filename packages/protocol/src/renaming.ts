import type { Game, Note, Outcome, Refusal } from "@rattlecup/engine";
import { isSameName, nameKey } from "@rattlecup/engine";
import { roomRules } from "./games/kinds.ts";
import { hostOf, playerOf, type Room, type Seat } from "./room.ts";

type Renaming = Extract<Note, { type: "rename" }>;

const NOT_YOURS: Refusal = { code: "not-your-turn", message: "You can change only your own name." };
const TAKEN: Refusal = { code: "bad-name", message: "Someone in this room has that name." };

/** Whether a move, which need not have been checked, says that it is a change of name. */
export function isRenaming(move: unknown): move is Renaming {
  return typeof move === "object" && move !== null && "type" in move && move.type === "rename";
}

/** The players whom a seat may rename: its own, and for a night's host everyone. */
export function renamableBy(room: Room, seat: Seat | undefined): number[] {
  const { game, kind } = room;
  if (!game || !seat) return [];
  const keepsRoster = roomRules(kind).seating === "roster" && seat.seat === hostOf(room)?.seat;
  if (keepsRoster) return [...game.state.players.keys()];
  const own = playerOf(room, seat);
  // A game with fair dice is sealed by its last entry, which reveals the secret.
  return own === undefined || (game.isOver && game.header.dice.kind === "fair") ? [] : [own];
}

/** What the room's game makes of a change of name from a seat. */
export function renameFrom(room: Room, game: Game, seat: Seat, move: Renaming): Outcome<Game> {
  const outcome = game.append({ move });
  if (!outcome.ok) return outcome;
  if (!renamableBy(room, seat).includes(move.player)) return { ok: false, refusal: NOT_YOURS };
  // A night's host need not be on its list, and must not become someone who is.
  const isTaken = room.seats.some(
    (other) => isSameName(other.name, move.name) && playerOf(room, other) !== move.player,
  );
  return isTaken ? { ok: false, refusal: TAKEN } : outcome;
}

/** The room's seats once a player has a new name. A seat is tied to its player by that name. */
export function seatsAfter(room: Room, { player, name }: Renaming): Seat[] {
  const old = nameKey(room.game?.state.players[player]?.name ?? "");
  // Finding a seat's player goes through every name, so only a likely seat is looked up.
  const isRenamed = (seat: Seat): boolean =>
    nameKey(seat.name) === old && playerOf(room, seat) === player;
  return room.seats.map((seat) => (isRenamed(seat) ? { ...seat, name } : seat));
}
