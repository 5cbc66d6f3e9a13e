import type { Game, GameKind } from "@rattlecup/engine";
import { buncoRoom } from "./bunco.ts";
import { nightRoom } from "./night.ts";
import type { PlayedKinds } from "./played.ts";
import type { RoomRules } from "./room-rules.ts";
import { yahtzeeRoom } from "./yahtzee.ts";

/** Every kind of game, with its rules for a room, or nothing if it can't be played by link. */
const ROOM_RULES = {
  yahtzee: yahtzeeRoom,
  bunco: buncoRoom,
  night: nightRoom,
  scorepad: undefined,
} satisfies { [Kind in GameKind]: RoomRules<Game<PlayedKinds[Kind]>> | undefined };

/** A kind of game that can be played by link. */
export type RoomKind = {
  [Kind in GameKind]: (typeof ROOM_RULES)[Kind] extends undefined ? never : Kind;
}[GameKind];

/** Every {@link RoomKind}. */
export const ROOM_KINDS = Object.entries(ROOM_RULES).flatMap(([kind, rules]) =>
  rules ? [kind as RoomKind] : [],
);

/** The rules for a room of this kind. */
export function roomRules(kind: RoomKind): RoomRules<Game> {
  return ROOM_RULES[kind];
}
