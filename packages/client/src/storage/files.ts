import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type AnyGame, type Game, RattlecupError, restoreGame } from "@rattlecup/engine";
import { openGame } from "./open.ts";
import type { GameStore } from "./store.ts";
import { summarize } from "./summary.ts";

/** What became of an imported game. */
export interface Imported {
  /** The game as it is now stored. */
  readonly game: AnyGame;
  readonly outcome: "added" | "updated" | "already-here";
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
  game: AnyGame,
  seat?: number,
): Promise<Imported> {
  if (game.header.dice.kind === "fair" && !game.isOver) {
    throw new RattlecupError("illegal-move", "This online game isn't over: carry on by its link.");
  }
  const contentId = bytesToHex(sha256(utf8ToBytes(JSON.stringify(game.toRecord())))).slice(0, 24);
  for (const id of [game.header.meta.id ?? contentId, contentId]) {
    const imported = await importAs(store, game, id, seat);
    if (imported) return imported;
  }
  throw new RattlecupError("damaged", "A damaged copy of this game is in the way of storing it.");
}

async function importAs(
  store: GameStore,
  original: AnyGame,
  id: string,
  seat: number | undefined,
): Promise<Imported | undefined> {
  const game = restoreGame({ ...original.toRecord(), meta: { ...original.header.meta, id } });
  const summary = { ...summarize(game), seat };
  if (await store.add(game.toRecord(), summary)) return { game, outcome: "added" };

  const stored = (await openGame(store, id).catch(() => undefined))?.game;
  if (!stored || !agree(stored, game)) return undefined;
  if (stored.length >= game.length) return { game: stored, outcome: "already-here" };
  const isExtended = await store.append(stored.length, game.entries(stored.length), summary);
  return isExtended ? { game, outcome: "updated" } : undefined;
}

/** Whether one game is the other at an earlier or the same moment. */
function agree(a: Game, b: Game): boolean {
  const shared = Math.min(a.length, b.length);
  const start = (game: Game): string =>
    JSON.stringify([game.header, game.entries().slice(0, shared)]);
  return start(a) === start(b);
}
