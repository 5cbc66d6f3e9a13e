import { historyCsv } from "@rattlecup/client/stats";
import { figuresByPlayer } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { FileStore } from "../../platform/storage/file-store.ts";
import { Tickets } from "../../platform/storage/tickets.ts";
import { describePlayer } from "./describe.ts";
import { listUpToDate } from "./find.ts";
import { type HistoryRow, pagesOf } from "./pages.ts";

/** Prints every stored game under the heading that the history screen gives it. */
export async function printHistory(): Promise<void> {
  const summaries = await listUpToDate(new FileStore());
  const pages = pagesOf({ summaries, problems: [] }, new Tickets().all()).filter(
    ({ rows }) => rows.length > 0,
  );
  const sections = pages.map(({ title, group, rows }) => {
    const figures = group
      ? figuresByPlayer(summaries, group).map((one) => printable(describePlayer(one, group)))
      : [];
    return [title, ...rows.map(lineOf), ...figures].join("\n");
  });
  process.stdout.write(`${sections.join("\n\n") || "No games yet."}\n`);
}

/** Prints a row for each player in each game. */
export async function printHistoryAsCsv(): Promise<void> {
  process.stdout.write(historyCsv(await listUpToDate(new FileStore())));
}

function lineOf({ id = "", label, detail }: HistoryRow): string {
  // The start of a random id is enough to name its game.
  return printable(`  ${id.replace(/^([\da-f]{8})[\da-f]{16}$/, "$1")}  ${label}  ${detail}`);
}
