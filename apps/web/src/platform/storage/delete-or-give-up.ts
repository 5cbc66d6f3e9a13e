import { deleteGame, type GameSummary, openGame, summarize } from "@rattlecup/client/storage";
import type { Game, Outcome } from "@rattlecup/engine";
import { browserStore } from "./browser-store.ts";
import { recoverGames } from "./recover-games.ts";

/** Takes a change back. It rejects with a sentence if it can't. */
export type Undo = () => Promise<void>;

/** Deletes a game with its rescue copies. */
export async function deleteWithCopies(summary: GameSummary): Promise<Undo> {
  const copies = await copiesOf([summary.id]);
  const restore = await deleteGame(browserStore, summary);
  const texts = copies.map((key) => [key, localStorage.getItem(key)] as const);
  for (const key of copies) localStorage.removeItem(key);
  return async () => {
    await restore();
    for (const [key, text] of texts) if (text) localStorage.setItem(key, text);
  };
}

/** Deletes games with their rescue copies, for good. */
export async function deleteAllWithCopies(ids: readonly string[]): Promise<void> {
  const copies = await copiesOf(ids);
  await browserStore.remove(ids);
  for (const key of copies) localStorage.removeItem(key);
}

/** Gives up a stored game. */
export async function giveUp(summary: GameSummary): Promise<Undo> {
  await addEntry(summary, (game) => game.giveUp());
  return () => takeUpAgain(summary);
}

/** Takes up again a stored game that was given up. */
export function takeUpAgain(summary: GameSummary): Promise<void> {
  return addEntry(summary, (game) => (game.isGivenUp ? game.undo() : undefined));
}

/** The keys of the copies that are left once IndexedDB has taken all that it can. */
async function copiesOf(ids: readonly string[]): Promise<string[]> {
  const { recoveries } = await recoverGames();
  return ids.flatMap((id) => recoveries?.get(id)?.copies ?? []);
}

async function addEntry(
  { id, startedAt, updatedAt }: GameSummary,
  change: (game: Game) => Outcome<Game> | undefined,
): Promise<void> {
  const games = await recoverGames();
  if (games.recoveries?.get(id)?.isUnstored) {
    throw new Error("This browser's storage is full or blocked.");
  }
  const game = (await openGame(games, id))?.game;
  if (!game) throw new Error("That game is no longer stored in this browser.");
  const outcome = change(game);
  if (!outcome) return;
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  // Nobody has played, so the game keeps its times and with them its place in the lists.
  const summary = { ...summarize(outcome.game, updatedAt), startedAt };
  if (!(await browserStore.append(game.length, [outcome.entry], summary))) {
    throw new Error("That game has just moved on in another tab.");
  }
}
