import { saveGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { playerOf, type Room, roomMetaOf, statusOf, withRoomMeta } from "@rattlecup/protocol";
import { logFailure, Rejection } from "../errors.ts";

/** These headers tell browsers and proxies not to cache, alter, run or embed an answer. */
export const DATA_HEADERS: Readonly<Record<string, string>> = {
  "cache-control": "no-cache, no-store, no-transform",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

const UNAVAILABLE = new Rejection(503, "unavailable", "Rooms are unavailable for the moment.", {
  "retry-after": "2",
});

/** A JSON answer. */
export function json(value: object, status = 200, headers = {}): Response {
  const own = { ...DATA_HEADERS, "content-type": "application/json" };
  return new Response(JSON.stringify(value), { status, headers: { ...own, ...headers } });
}

/**
 * The response for whatever was thrown. An unexpected error is logged, and its details are not sent
 * to the client.
 */
export function failure(error: unknown): Response {
  if (!(error instanceof Rejection)) logFailure(error);
  const { status, code, message, headers, details } =
    error instanceof Rejection ? error : UNAVAILABLE;
  return json({ error: { code, message, ...details } }, status, headers);
}

/** A room as anyone may see it. The engine keeps the secret out of an unfinished game's record. */
export function wholeRoom(room: Room): object {
  const { code, kind, setup, pace, isLocked, host, rematch } = room;
  const seats = room.seats.map((seat) => ({ ...seat, player: playerOf(room, seat) }));
  return {
    ...progress(room),
    code,
    game: kind,
    setup,
    pace,
    isLocked,
    host,
    seats,
    rematch,
    ...roomMetaOf(room),
    record: recordOf(room),
  };
}

/** Saving a room's game replays it, so each finished game is saved only once. */
const savedGames = new WeakMap<PlayedGame, object>();

function recordOf(room: Room): object | null {
  const { game } = room;
  if (!game) return null;
  if (!game.isOver)
    return { ...game.toRecord(), meta: { ...game.header.meta, ...roomMetaOf(room) } };
  const saved = savedGames.get(game) ?? JSON.parse(saveGame(withRoomMeta(room, game)));
  savedGames.set(game, saved);
  return saved;
}

/** What is new to someone who had seen `at` entries. At the end, they get the whole room too. */
export function newsSince(room: Room, at: number): object {
  const entries = room.game?.entries(at);
  return { ...(room.game?.isOver ? wholeRoom(room) : progress(room)), entries };
}

function progress(room: Room): object {
  const { commitment, game, length } = room;
  return { status: statusOf(room), commitment, at: game?.length ?? 0, lastEventId: length };
}
