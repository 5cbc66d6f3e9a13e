import { backfill } from "@rattlecup/client/coach";
import { figuresByPlayer, gamesAmong, resultsOf, scoreStats } from "@rattlecup/client/storage";
import { printable } from "@rattlecup/client/text";
import { FileStore } from "../../platform/storage/file-store.ts";
import { Tickets } from "../../platform/storage/tickets.ts";
import { describeFigures, describeStats } from "./describe.ts";
import { listGames } from "./find.ts";
import { type HistoryRow, pagesOf } from "./pages.ts";

/** Prints every stored game under the heading that the history screen gives it. */
export async function printHistory(): Promise<void> {
  const store = new FileStore();
  let summaries = await listGames(store);
  for await (const filled of backfill(summaries, { store })) summaries = filled;
  const pages = pagesOf({ summaries, problems: [] }, new Tickets().all()).filter(
    ({ rows }) => rows.length > 0,
  );
  const sections = pages.map(({ title, group, rows }) => {
    const players = group ? figuresByPlayer(summaries, group) : [];
    if (!group || players.length === 0) return [title, ...rows.map(lineOf)].join("\n");
    const stats = { ...scoreStats(resultsOf(summaries, group)), games: gamesAmong(players) };
    const figures = players.map((one) => printable(describeFigures(one, group)));
    return [`${title}: ${describeStats(stats, group.kind)}`, ...rows.map(lineOf), ...figures].join(
      "\n",
    );
  });
  process.stdout.write(`${sections.join("\n\n") || "No games yet."}\n`);
}

function lineOf({ id = "", label, detail }: HistoryRow): string {
  // The start of a random id is enough to name its game.
  return printable(`  ${id.replace(/^([\da-f]{8})[\da-f]{16}$/, "$1")}  ${label}  ${detail}`);
}
