import { gameTitle } from "@rattlecup/client/games";
import { importGame, summarize } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import type { Command } from "commander";
import { fail } from "../cli/failure.ts";
import { readGameFile } from "../cli/game-file.ts";
import { describeFinished, describeUnfinished } from "../history/describe.ts";
import { FileStore } from "../storage/file-store.ts";

const OUTCOMES = { added: "Added", updated: "Updated", "already-here": "Already here:" };

/** `rattlecup import`: games from files, such as the site's downloads. */
export function define(command: Command): void {
  command
    .description("add games from files, such as the site's downloads")
    .argument("<files...>", "saved games")
    .action(async (paths: readonly string[]) => {
      const store = new FileStore();
      // One bad file fails the command, but does not hold up the others.
      for (const path of paths) await importFile(store, path).catch(fail);
    });
}

async function importFile(store: FileStore, path: string): Promise<void> {
  const { game, outcome } = await importGame(store, await readGameFile(path));
  const summary = summarize(game);
  const what = game.isOver
    ? `${gameTitle(game.kind)}: ${describeFinished(summary)}`
    : describeUnfinished(summary);
  process.stdout.write(`${printable(`${OUTCOMES[outcome]} ${what}.`)}\n`);
}
