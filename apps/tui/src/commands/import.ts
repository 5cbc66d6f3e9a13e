import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Difference, Restored } from "@rattlecup/client/backup";
import {
  describeRestored,
  openFile,
  readBackup,
  summarizeProblems,
} from "@rattlecup/client/backup";
import { importGame, summarize } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { RattlecupError } from "@rattlecup/engine";
import type { PlayedGame } from "@rattlecup/protocol";
import type { Command } from "commander";
import { describeGame } from "../features/history/describe.ts";
import { fail } from "../platform/cli/failure.ts";
import { gameIn } from "../platform/cli/game-file.ts";
import { FileStore } from "../platform/storage/file-store.ts";
import { reasonOf } from "../platform/storage/files.ts";
import { dataFolder } from "../platform/storage/home.ts";
import { sweepHome } from "../platform/storage/leftovers.ts";
import { fileSettings } from "../platform/storage/settings.ts";
import { sendChanges } from "../platform/sync/auto-sync.ts";

const OUTCOMES = { added: "Added", updated: "Updated", "already-here": "Already here:" };

interface Flags {
  readonly replaceSettings?: boolean;
}

/** `rattlecup import`: games from files, such as the site's downloads. */
export function define(command: Command): void {
  command
    .description("add games from files, such as the site's downloads")
    .argument("<files...>", "saved games, or files of everything")
    .option("--replace-settings", "use a file's group and settings where yours differ")
    .action(async (paths: readonly string[], flags: Flags) => {
      const store = new FileStore();
      // One bad file fails the command, but does not hold up the others.
      for (const path of paths) await importFile(store, path, flags).catch(fail);
      // An earlier import may have been killed. Listing the games clears up after it.
      await store.list();
      sweepHome(dataFolder());
      await sendChanges();
    });
}

async function importFile(store: FileStore, path: string, flags: Flags): Promise<void> {
  const naming = (error: unknown): never => {
    const isRead = error instanceof RattlecupError;
    throw new Error(
      isRead ? `${path}: ${error.message}` : `Can't read ${path}: ${reasonOf(error)}.`,
    );
  };
  const size = await stat(path).then(({ size }) => size, naming);
  const stream = createReadStream(path);
  try {
    const opened = await openFile(stream, size).catch(naming);
    if (opened.kind === "other") return await importOne(store, gameIn(opened.text, path));
    const restored = await readBackup(opened.lines, store, fileSettings()).catch(naming);
    report(restored, path, flags);
  } finally {
    stream.destroy();
  }
}

async function importOne(store: FileStore, original: PlayedGame): Promise<void> {
  const { game, outcome } = await importGame(store, original);
  say(`${OUTCOMES[outcome]} ${describeGame(summarize(game))}.`);
}

function report(restored: Restored, path: string, { replaceSettings }: Flags): void {
  const { differences, problems } = restored;
  say(describeRestored(restored));
  differences.forEach(replaceSettings ? replace : keep);
  if (differences.length > 0 && !replaceSettings) {
    say("To use the file's, import it again with --replace-settings.");
  }
  for (const problem of summarizeProblems(problems)) fail(`${path}: ${problem}`);
}

function keep({ title, here, inFile }: Difference): void {
  say(`Kept ${title} as it is here: ${here}.`);
  say(`  The file has: ${inFile}.`);
}

function replace({ title, here, inFile, choose }: Difference): void {
  if (choose("inFile")) {
    say(`Replaced ${title} with the file's: ${inFile}.`);
    say(`  It was: ${here}.`);
  } else fail(`This device couldn't store ${title}.`);
}

function say(sentence: string): void {
  process.stdout.write(`${printable(sentence)}\n`);
}
