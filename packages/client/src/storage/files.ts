import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Game, type GameRecord, RattlecupError, restoreGame } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import { openGame } from "./open.ts";
import type { GameStore } from "./store.ts";
import { type GameSummary, summarize } from "./summary.ts";

/** What became of an imported game. */
export interface Imported {
  /** The game as it is now stored. */
  readonly game: PlayedGame;
  readonly outcome: "added" | "updated" | "already-here";
}

/** What a summary holds that can't be worked out from the game's record. */
export interface SummaryExtras
  extends Partial<Pick<GameSummary, "startedAt" | "updatedAt" | "seat" | "isRoomCopy">> {
  /** The points that the coach found each player to have lost, by the player's number. */
  readonly lost?: Readonly<Record<string, number>>;
}

/** A name for a game's file, such as `rattlecup-yahtzee-2026-03-14-5f2d.json`. */
export function fileNameFor(game: Game): string {
  const { startedAt, id, daily } = game.header.meta;
  if (daily) return `rattlecup-daily-${daily}.json`;
  const parts = ["rattlecup", game.kind, startedAt?.slice(0, 10), id?.slice(-4)];
  return `${parts.filter(Boolean).join("-")}.json`;
}

/**
 * Stores a game from elsewhere and overwrites nothing. A copy that has gone further extends the
 * stored game, and one that went another way is kept beside it.
 */
export async function importGame(
  store: GameStore,
  game: PlayedGame,
  extras: SummaryExtras = {},
): Promise<Imported> {
  const imported =
    (game.header.meta.id !== undefined && (await importAs(store, game, extras))) ||
    (await importAs(store, await copyToStore(store, game), extras));
  if (imported) return imported;
  throw new RattlecupError("damaged", "A damaged copy of this game is in the way of storing it.");
}

/** The same game under an id made from its contents, so that it can be stored beside another. */
export function forkGame(game: Game, id: string = contentId(game.toRecord())): PlayedGame {
  const record = game.toRecord();
  return restoreGame({ ...record, meta: { ...record.meta, id } });
}

function contentId(record: GameRecord): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(record)))).slice(0, 24);
}

/** A copy that was stored as version 1 has an id made from that record, and must be found again. */
async function copyToStore(store: GameStore, game: Game): Promise<PlayedGame> {
  const oldId = contentId({ ...game.toRecord(), version: 1 });
  const isStored = await store.read(oldId).catch(() => undefined);
  return isStored ? forkGame(game, oldId) : forkGame(game);
}

async function importAs(
  store: GameStore,
  game: PlayedGame,
  extras: SummaryExtras,
  mayRetry = true,
): Promise<Imported | undefined> {
  const summary = summaryOf(game, extras);
  if (await store.add(game.toRecord(), summary)) return { game, outcome: "added" };

  const stored = (await openGame(store, summary.id).catch(() => undefined))?.game;
  if (!stored || !isSameGame(stored, game)) return undefined;
  const isFinal = game.length >= stored.length && addsSecret(game, stored.header);
  if (stored.length >= game.length && !isFinal) return { game: stored, outcome: "already-here" };
  // A game's own file doesn't say who sat here, but the copy that it extends may.
  const old = (await store.list()).summaries.find(({ id }) => id === summary.id);
  const updated = { ...summary, seat: old?.seat ?? summary.seat };
  const isExtended = isFinal
    ? await store.replace(game.toRecord(), updated)
    : await store.append(stored.length, game.entries(stored.length), updated);
  if (isExtended) return { game, outcome: "updated" };
  // Another copy of the app wrote first, and may have been importing the same moves.
  return mayRetry ? importAs(store, game, extras, false) : undefined;
}

/** Whether a game has the secret of its fair dice, which the header of a stored copy still lacks. */
export function addsSecret({ header: { dice } }: Game, storedHeader: object): boolean {
  return dice.kind === "fair" && !!dice.secret && !Object(storedHeader).dice?.secret;
}

function summaryOf(game: Game, extras: SummaryExtras): GameSummary {
  const { startedAt, updatedAt, seat, lost, isRoomCopy } = extras;
  const summary = summarize(game, updatedAt);
  const players = summary.players.map((one) => ({ ...one, lost: lost?.[one.player] }));
  return {
    ...summary,
    startedAt: startedAt ?? summary.startedAt,
    players,
    seat,
    ...(isRoomCopy && { isRoomCopy }),
  };
}

/** Whether one game is the other at an earlier or the same moment. */
function isSameGame(a: Game, b: Game): boolean {
  const shared = Math.min(a.length, b.length);
  // A room's own record lacks the two fields of `meta` that the apps add to theirs, and a
  // copy from before the end lacks the secret too.
  const plain = { computerMoves: undefined, resigned: undefined };
  const start = (game: Game): string =>
    JSON.stringify([
      {
        ...game.header,
        dice: { ...game.header.dice, secret: undefined },
        meta: { ...game.header.meta, ...plain },
      },
      game.entries().slice(0, shared),
    ]);
  return start(a) === start(b);
}
