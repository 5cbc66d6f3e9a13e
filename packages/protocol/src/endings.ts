import { type Game, type GameMeta, restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "./games/played.ts";
import { placeOfName } from "./names.ts";
import { playerOf, type Room, type Seat } from "./room.ts";

/** Whether resignations have left too few to play on: no person, or nobody to play against. */
export function isDecidedByResigning({ seats }: Room): boolean {
  const left = seats.filter(({ hasResigned }) => !hasResigned);
  return left.length < seats.length && (left.length < 2 || left.every(({ bot }) => bot));
}

/** What the room knows about its game that the entries don't say, for the saved game's `meta`. */
export function roomMetaOf(room: Room): Pick<GameMeta, "computerMoves" | "resigned"> {
  const { computerMoves, seats } = room;
  const resigned = seats.flatMap((seat) => (seat.hasResigned ? (playerOf(room, seat) ?? []) : []));
  return {
    ...(computerMoves.length > 0 && { computerMoves }),
    ...(resigned.length > 0 && { resigned }),
  };
}

/** The room's game as it is saved: with the room's {@link roomMetaOf} in its `meta`. */
export function withRoomMeta(room: Room, game: PlayedGame): PlayedGame {
  const more = roomMetaOf(room);
  if (Object.keys(more).length === 0) return game;
  return restoreGame({ ...game.toRecord(), meta: { ...game.header.meta, ...more } });
}

/** The rounds, counted from 1, in which a stand-in made one of these moves for a player. */
export function standInRoundsIn(
  game: Game,
  computerMoves: readonly number[],
  player: number | undefined,
): number[] {
  if (computerMoves.length === 0) return [];
  const [moves, rounds] = [new Set(computerMoves), new Set<number>()];
  let mover: number | undefined;
  let round = 0;
  for (const [index, entry] of game.entries().entries()) {
    if (entry.player === undefined) continue;
    if (entry.player === player && mover !== player) round++;
    if (entry.player === player && moves.has(index)) rounds.add(round);
    mover = entry.player;
  }
  return [...rounds];
}

/** In how many of a player's turns a stand-in made one of these moves. */
export function computerTurnsIn(
  game: Game,
  computerMoves: readonly number[],
  player: number | undefined,
): number {
  return standInRoundsIn(game, computerMoves, player).length;
}

/** In how many of a seat's turns a stand-in has played. */
export function computerTurnsOf(room: Room, seat: Seat): number {
  return room.game ? computerTurnsIn(room.game, room.computerMoves, playerOf(room, seat)) : 0;
}

/** In a rematch's lobby, those of last game's players who have not joined yet. */
export function stillMissing({ game, expected, seats, removed }: Room): string[] {
  const names = [...seats, ...removed].map(({ name }) => name);
  return game ? [] : expected.filter((name) => placeOfName(names, name) < 0);
}

/** The seats as they will play: in the order joined or, in a rematch, with the start passed on. */
export function playingOrder({ seats, expected }: Room): readonly Seat[] {
  const placeOf = ({ name }: Seat): number => {
    const place = placeOfName(expected, name);
    return place < 0 ? expected.length : place;
  };
  return seats.toSorted((a, b) => placeOf(a) - placeOf(b));
}
