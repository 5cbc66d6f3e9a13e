import { newGame } from "@rattlecup/client/match";
import { forkGame, type GameStore, summarize } from "@rattlecup/client/storage";
import type { SealedCopy } from "@rattlecup/client/sync";

/** What is timed on a device, in the order that it is first done. */
export type Task = "upload" | "save" | "visit";

/** Stores that many finished games and takes up a new copy. Gives a way to time a task, in milliseconds. */
export async function prepare(
  store: GameStore,
  copy: SealedCopy,
  server: string,
  games: number,
): Promise<(task: Task) => Promise<number>> {
  let game = newGame("yahtzee", { players: ["Ann"] });
  while (!game.isOver) game = game.after(game.legalMoves().at(-1) ?? { type: "roll", keep: [] });
  let added = 0;
  const add = (): Promise<boolean> => {
    const next = forkGame(game, `game-${added++}`);
    return store.add(next.toRecord(), summarize(next));
  };
  while (added < games) {
    await add();
    // Files are written without waiting, so Node would not see the server close an idle connection.
    if (added % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  copy.begin(server);
  return async (task) => {
    const start = performance.now();
    if (task === "save") await add();
    await syncExactly(copy, { upload: games, save: 1, visit: 0 }[task]);
    return performance.now() - start;
  };
}

/** Syncs, and rejects unless that many items were taken or sent. */
export async function syncExactly(copy: SealedCopy, items: number): Promise<void> {
  const done = await copy.sync();
  if (!done || done.sent.size + done.taken.size !== items) throw new Error("The sync fell short.");
}
