import { count } from "@rattlecup/client/text";
import type { Command } from "commander";
import { dateOf, describeGame } from "../features/history/describe.ts";
import { idCalled } from "../features/history/find.ts";
import { askYesOrNo } from "../platform/cli/ask.ts";
import { warn } from "../platform/cli/failure.ts";
import { UsageError } from "../platform/cli/usage-error.ts";
import { FileStore } from "../platform/storage/file-store.ts";
import { sendChanges } from "../platform/sync/auto-sync.ts";

const MOST_LISTED = 20;

interface Flags {
  readonly all?: boolean;
  readonly yes?: boolean;
}

/** `rattlecup delete`: removes stored games for good. */
export function define(command: Command): void {
  command
    .description("delete stored games, after asking")
    .argument("[ids...]", "the games, from `rattlecup history`")
    .option("--all", "every game, finished or not")
    .option("-y, --yes", "don't ask")
    .action(async (starts: readonly string[], { all, yes }: Flags) => {
      if (all && starts.length > 0) throw new UsageError("--all takes no id.");
      if (!all && starts.length === 0) {
        throw new UsageError(
          "Name the games to delete, or use --all: `rattlecup history` lists them.",
        );
      }
      const store = new FileStore();
      // Every id is looked up first, so that one slip deletes nothing.
      const ids = all ? store.ids() : [...new Set(starts.map((start) => idCalled(store, start)))];
      const isWanted = ids.length > 0 && (yes || (await confirm(store, ids)));
      if (isWanted) await store.remove(ids);
      process.stdout.write(
        isWanted ? `Deleted ${count(ids.length, "game")}.\n` : "Nothing was deleted.\n",
      );
      if (isWanted) await sendChanges();
    });
}

/** Lists the games, and reads the answer from standard input, be it a terminal or a pipe. */
async function confirm(store: FileStore, ids: readonly string[]): Promise<boolean> {
  const { summaries } = await store.list();
  for (const id of ids.slice(0, MOST_LISTED)) {
    const game = summaries.find((summary) => summary.id === id);
    warn(
      game ? `  ${dateOf(game.startedAt)}  ${describeGame(game)}` : `  ${id}, which can't be read`,
    );
  }
  if (ids.length > MOST_LISTED) warn(`  and ${ids.length - MOST_LISTED} more`);
  const answer = await askYesOrNo(`Delete ${count(ids.length, "game")}? This can't be undone.`);
  if (answer !== undefined) return answer;
  throw new Error("There was no answer, so nothing was deleted: --yes deletes without asking.");
}
