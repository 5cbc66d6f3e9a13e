import type { Game, Outcome, Refusal } from "@rattlecup/engine";
import { roomRules } from "./games/kinds.ts";
import type { MoveOf } from "./games/room-rules.ts";
import { isRenaming, renameFrom } from "./renaming.ts";
import { type Room, type Seat, senderOf } from "./room.ts";

const NOT_STARTED: Refusal = { code: "not-now", message: "The game hasn't started yet." };

/** What the room's game makes of an unchecked move from a seat. */
export function playFrom(room: Room, seat: Seat, move: unknown): Outcome<Game> {
  if (!room.game) return { ok: false, refusal: NOT_STARTED };
  if (isRenaming(move)) return renameFrom(room, room.game, seat, move);
  return roomRules(room.kind).play(room.game, move as MoveOf<Game>, senderOf(room, seat));
}

/** Whether a well-formed move is out of date, given that its sender had seen `at` entries. */
export function isStale(room: Room, at: number, move: MoveOf<Game>): boolean {
  const { game } = room;
  if (!game) return false;
  return (
    at > game.length || game.entries(at).some((later) => isOvertakenBy(room, move, later.move))
  );
}

/** Whether a move is out of date if its sender had not seen a later one. Names never make it so. */
export function isOvertakenBy({ kind }: Room, move: MoveOf<Game>, later: MoveOf<Game>): boolean {
  return !isRenaming(move) && !isRenaming(later) && roomRules(kind).isOvertaken(move, later);
}
