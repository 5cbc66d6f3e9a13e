import type { Entry, Game, Outcome, Refusal } from "@rattlecup/engine";
import type { NightMove } from "@rattlecup/engine/night";
import { mayMove, overtakes } from "./games/night.ts";
import type { MoveOf } from "./games/room-rules.ts";
import { playerOf, type Room, type Seat } from "./room.ts";

const NOT_STARTED: Refusal = { code: "not-now", message: "The game hasn't started yet." };
const NOT_YOURS: Refusal = { code: "not-your-turn", message: "Only the host can do that." };
const NOT_YOUR_TABLE: Refusal = {
  code: "not-your-turn",
  message: "Only the host, or someone at that table while its round lasts, can do that.",
};

/** What the room's game makes of an unchecked move from a seat. */
export function playFrom(room: Room, seat: Seat, move: unknown): Outcome<Game> {
  const game: Game | undefined = room.game;
  if (!game) return { ok: false, refusal: NOT_STARTED };
  if (room.kind !== "night") return game.play(move as MoveOf<Game>, playerOf(room, seat));

  const outcome = game.play(move as MoveOf<Game>);
  if (isMalformed(outcome) || mayMove(room, seat, move as NightMove)) return outcome;
  return { ok: false, refusal: "table" in (move as NightMove) ? NOT_YOUR_TABLE : NOT_YOURS };
}

/** Whether a move was refused for its shape, so that nothing more can be said about it. */
export function isMalformed(outcome: Outcome<Game>): boolean {
  return !outcome.ok && outcome.refusal.code === "malformed-move";
}

/** Whether a well-formed move is out of date, given that its sender had seen `at` entries. */
export function isStale({ game }: Room, at: number, move: unknown): boolean {
  if (!game || at === game.length) return false;
  if (game.kind !== "night" || at > game.length) return true;
  return game.entries(at).some((later) => overtakes(later as Entry<NightMove>, move as NightMove));
}
