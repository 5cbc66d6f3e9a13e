import { printable } from "@rattlecup/client/text";
import { saveGame } from "@rattlecup/engine";
import type { Command } from "commander";
import { exportGame } from "../history/export.ts";
import { gameCalled, listGames } from "../history/find.ts";
import { FileStore } from "../storage/file-store.ts";

/** `rattlecup export`: a stored game as a file that the site opens too. */
export function define(command: Command): void {
  command
    .description("write the game last played to a file that the site opens too")
    .argument("[id]", "another game, from `rattlecup history`")
    .option("-o, --output <file>", "the file to write, or - for standard output")
    .action(async (id: string | undefined, { output }: { readonly output?: string }) => {
      const store = new FileStore();
      const chosen = id ?? (await listGames(store))[0]?.id;
      if (chosen === undefined) throw new Error("There is no game to export.");
      const { game } = await gameCalled(store, chosen);
      process.stdout.write(
        output === "-" ? saveGame(game) : `${printable(exportGame(game, output))}\n`,
      );
    });
}
