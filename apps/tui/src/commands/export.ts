import { writeBackup } from "@rattlecup/client/backup";
import { count, printable } from "@rattlecup/client/text";
import { saveGame } from "@rattlecup/engine";
import type { Command } from "commander";
import { exportBackup, exportGame } from "../features/history/export.ts";
import { gameCalled, listGames } from "../features/history/find.ts";
import { warn } from "../platform/cli/failure.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { FileStore } from "../platform/storage/file-store.ts";
import { fileSettings } from "../platform/storage/settings.ts";

interface Flags {
  readonly output?: string;
  readonly all?: boolean;
}

/** `rattlecup export`: a stored game, or everything, as a file that the site opens too. */
export function define(command: Command): void {
  command
    .description("write the game last played, or everything, to a file that the site opens too")
    .argument("[id]", "another game, from `rattlecup history`")
    .option("--all", "every game, the Bunco group and the settings")
    .option("-o, --output <file>", "the file to write, or - for standard output")
    .action(async (id: string | undefined, { output, all }: Flags) => {
      if (all && id !== undefined) {
        throw new UsageError("--all takes no id. To name the file, use -o FILE.");
      }
      await (all ? exportAll(output) : exportOne(id, output));
    });
}

async function exportOne(id: string | undefined, output: string | undefined): Promise<void> {
  const store = new FileStore();
  const chosen = id ?? (await listGames(store))[0]?.id;
  if (chosen === undefined) throw new Error("There is no game to export.");
  const { game } = await gameCalled(store, chosen);
  process.stdout.write(
    output === "-" ? saveGame(game) : `${printable(exportGame(game, output))}\n`,
  );
}

async function exportAll(output: string | undefined): Promise<void> {
  const backup = await writeBackup(new FileStore(), fileSettings());
  const { text, games, problems } = backup;
  process.stdout.write(output === "-" ? text : `${printable(exportBackup(backup, output))}\n`);
  if (problems.length === 0) return;
  problems.forEach(warn);
  throw new Error(`The file holds ${count(games, "game")}, and leaves out what can't be read.`);
}
