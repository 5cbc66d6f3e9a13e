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
export function isStale({ kind, game }: Room, at: number, move: MoveOf<Game>): boolean {
  if (!game || isRenaming(move)) return false;
  const { isOvertaken } = roomRules(kind);
  const later = game.entries(at).filter((entry) => !isRenaming(entry.move));
  return at > game.length || later.some((entry) => isOvertaken(move, entry.move));
}
