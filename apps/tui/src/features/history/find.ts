import { existsSync } from "node:fs";
import { backfill } from "@rattlecup/client/coach";
import type { GameStore, GameSummary } from "@rattlecup/client/storage";
import { openGame } from "@rattlecup/client/storage";
import { messageOf, quoted } from "@rattlecup/client/text";
import type { PlayedGame } from "@rattlecup/protocol";
import { warn } from "../../platform/cli/failure.ts";
import { readGameFile } from "../../platform/cli/game-file.ts";
import { FileStore } from "../../platform/storage/file-store.ts";

const NO_SUCH_GAME = "No stored game is called";

/** The stored games, the one last played first. Each save that can't be read gets a warning. */
export async function listGames(store: GameStore): Promise<GameSummary[]> {
  const { summaries, problems } = await store.list();
  for (const problem of problems) warn(`${problem} It is left as it is.`);
  return summaries.toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** The same, with earlier releases' summaries brought up to date. */
export async function listUpToDate(store: GameStore): Promise<GameSummary[]> {
  let summaries = await listGames(store);
  for await (const filled of backfill(summaries, { store })) summaries = filled;
  return summaries;
}

/** The stored id that is this, or else the only one that starts with it. No game is read. */
export function idCalled(store: FileStore, start: string): string {
  const ids = store.ids().filter((id) => start !== "" && id.startsWith(start));
  const [id, other] = ids.includes(start) ? [start] : ids;
  if (id !== undefined && other === undefined) return id;
  throw notFound(other ? "More than one game's id starts with" : NO_SUCH_GAME, start);
}

/** The game that {@link idCalled} finds. */
export async function gameCalled(
  store: FileStore,
  start: string,
): Promise<{ id: string; game: PlayedGame }> {
  const id = idCalled(store, start);
  const opened = await openGame(store, id).catch((error: unknown) => {
    throw new Error(`${store.pathOf(id)}: ${messageOf(error)}`);
  });
  if (!opened) throw notFound(NO_SUCH_GAME, start);
  return { id, game: opened.game };
}

function notFound(fault: string, start: string): Error {
  return new Error(`${fault} ${quoted(start)}: \`rattlecup history\` lists them.`);
}

/** The game in the file of this name or, if there is no such file, the stored game with this id. */
export async function fileOrStoredGame(name: string): Promise<PlayedGame> {
  const store = new FileStore();
  const isId = !existsSync(name) && store.ids().some((id) => id.startsWith(name));
  return isId ? (await gameCalled(store, name)).game : readGameFile(name);
}
