import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Game, type GameRecord, RattlecupError, restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { type SummaryExtras, summaryWith } from "./extras.ts";
import { isPrefixOf } from "./prefix.ts";
import type { GameStore } from "./store.ts";
import { idOf } from "./summary.ts";
import { hasRoomForWays, startOf, type Way, wayAt, waysOf } from "./ways.ts";

/** Another copy of the app may write first, and may well be importing the same moves. */
const TRIES = 3;

/** What became of an imported game. */
export interface Imported {
  /** The game as it is now stored. */
  readonly game: PlayedGame;
  readonly outcome: "added" | "updated" | "already-here";
  /** Whether it was added beside a copy that went another way. */
  readonly isBeside?: boolean;
}

/** A name for a game's file, such as `rattlecup-yahtzee-2026-03-14-5f2d.json`. */
export function fileNameFor(game: Game): string {
  const { startedAt, id, daily } = game.header.meta;
  if (daily) return `rattlecup-daily-${daily}.json`;
  const parts = ["rattlecup", game.kind, startedAt?.slice(0, 10), id?.slice(-4)];
  return `${parts.filter(Boolean).join("-")}.json`;
}

/**
 * Stores a game from a file or another device, and overwrites no move. A copy that has gone further
 * extends the stored game, and one that went another way is kept beside it, once.
 */
export async function importGame(
  store: GameStore,
  game: PlayedGame,
  extras: Partial<SummaryExtras> = {},
): Promise<Imported> {
  for (let tries = 0; tries < TRIES; tries++) {
    const ways = await placesFor(store, game);
    const [twin] = ways
      .flatMap((way) => (way.game && isSameWay(way.game, game) ? way.game : []))
      .sort((a, b) => b.length - a.length);
    const imported = await (twin
      ? extend(store, twin, game, extras)
      : add(store, ways, game, extras));
    if (imported) return imported;
  }
  throw new RattlecupError("damaged", "A damaged copy of this game is in the way of storing it.");
}

/** The same game under another id, which by default is made from its contents. */
export function forkGame(game: Game, id: string = contentId(game.toRecord())): PlayedGame {
  const record = game.toRecord();
  return restoreGame({ ...record, meta: { ...record.meta, id } });
}

/** Whether a game has the secret of its fair dice, which the header of a stored copy still lacks. */
export function addsSecret({ header: { dice } }: Game, storedHeader: object): boolean {
  return dice.kind === "fair" && !!dice.secret && !Object(storedHeader).dice?.secret;
}

/** Where a game may be stored already, or could be. */
async function placesFor(store: GameStore, game: Game): Promise<Way[]> {
  const { id } = game.header.meta;
  const ways = id === undefined ? [] : await waysOf(store, id);
  if (ways.length === 1) return ways;
  if (id && !hasRoomForWays(id)) ways.splice(1, Infinity, ...(await waysOf(store, contentId(id))));
  // A game with no id gets one from its contents. Earlier releases gave one to each other way too,
  // from the record in the version that they wrote.
  const record = game.toRecord();
  for (const version of new Set([record.version, 2, 1] as const))
    ways.push(await wayAt(store, contentId({ ...record, version })));
  return ways;
}

async function add(
  store: GameStore,
  ways: readonly Way[],
  game: PlayedGame,
  extras: Partial<SummaryExtras>,
): Promise<Imported | undefined> {
  const own = ways.find(({ id }) => id === game.header.meta.id);
  // A daily game that was opened here and never played gives way to the one that was.
  const isBlank = own?.game?.length === 0 && game.length > 0;
  const place =
    isBlank || own?.state === "deleted"
      ? own
      : (ways.find(({ state }) => state === "unused") ?? ways.find((it) => it.state === "deleted"));
  if (!place) return undefined;
  const added = withId(game, place.id);
  const write = isBlank ? "replace" : "add";
  if (!(await store[write](added.toRecord(), summaryWith(added, extras)))) return undefined;
  return { game: added, outcome: "added", isBeside: ways.some((way) => way.game?.length) };
}

async function extend(
  store: GameStore,
  stored: PlayedGame,
  other: PlayedGame,
  extras: Partial<SummaryExtras>,
): Promise<Imported | undefined> {
  const isFinal = other.length >= stored.length && addsSecret(other, stored.header);
  if (stored.length >= other.length && !isFinal) return { game: stored, outcome: "already-here" };
  const game = withId(other, idOf(stored));
  // A game's own file doesn't say who sat here, but the copy that it extends may.
  const seat = (await store.summaryOf(idOf(stored)))?.seat ?? extras.seat;
  const summary = summaryWith(game, { ...extras, seat });
  const isExtended = isFinal
    ? await store.replace(game.toRecord(), summary)
    : await store.append(stored.length, game.entries(stored.length), summary);
  return isExtended ? { game, outcome: "updated" } : undefined;
}

function withId(game: PlayedGame, id: string): PlayedGame {
  return game.header.meta.id === id ? game : forkGame(game, id);
}

function contentId(contents: GameRecord | string): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(contents)))).slice(0, 24);
}

/** Whether one game is the other at an earlier or the same moment. */
function isSameWay(a: Game, b: Game): boolean {
  const [one, other] = [a.toRecord(), b.toRecord()];
  return startOf(one) === startOf(other) && (isPrefixOf(one, other) || isPrefixOf(other, one));
}
