import { backfill } from "@rattlecup/client/coach";
import { habitsOf, type PlayerPage, playerPage, yardstickFor } from "@rattlecup/client/stats";
import { figuresOf, type GameSummary, groupFor, peopleOf } from "@rattlecup/client/storage";
import { listOf, printable, quoted } from "@rattlecup/client/text";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { listUpToDate } from "../../features/history/find.ts";
import { headlineOf, sectionsOf } from "../../features/stats/sections.ts";
import { progressBar } from "../../platform/cli/progress.ts";
import { createServices, type Services } from "../../platform/services.ts";
import { FileStore } from "../../platform/storage/file-store.ts";

const NAMES_OFFERED = 8;
const CHART = { columns: 78, rows: 14 };

/** The stored games, and the page that was asked for unless nobody has finished one. */
export interface Found {
  readonly summaries: readonly GameSummary[];
  readonly page?: PlayerPage;
}

/** The page of the person named, or of whoever has most games that count. A stranger's name rejects. */
export async function findPage(name?: string, card?: Variant): Promise<Found> {
  const summaries = await listUpToDate(new FileStore());
  const group = card && groupFor("yahtzee", card);
  const names = (): string[] =>
    peopleOf(summaries)
      .map((one) => ({ ...one, games: group ? figuresOf(one, group).games : one.counted.length }))
      .sort((a, b) => b.games - a.games || b.played.length - a.played.length)
      .map((one) => one.name);
  const page = playerPage(summaries, name ?? names()[0] ?? "", group);
  if (page || name === undefined) return { summaries, page };
  const known = names().slice(0, NAMES_OFFERED);
  const advice = known.length > 0 ? `: the players include ${listOf(known)}` : "";
  throw new Error(`Nobody called ${quoted(name)} has finished a game here${advice}.`);
}

/** Scripts rely on these fields. A figure that no game gives is null. */
export async function printAsJson(found: Found): Promise<void> {
  const page = await withServices((services) => reviewed(found, services));
  const { games = 0, best = null, average = null, pointsLost = null } = page?.figures ?? {};
  const { leftOut = 0, unread = 0 } = page?.figures ?? {};
  const opponents = page?.opponents ?? [];
  const value = { games, best, average, pointsLost, leftOut: leftOut + unread, opponents };
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Prints a whole page, once the coach has worked out all of it. */
export async function printPage(found: Found): Promise<void> {
  const lines = await withServices(async (services) => {
    const page = await reviewed(found, services);
    if (!page) return ["No finished games yet."];
    const yardstick = await yardstickFor(services, page.figures);
    const habits = page.isGraded ? await habitsOf(services, page.figures) : undefined;
    const sections = sectionsOf(page, { card: yardstick, yardstick, habits }).flatMap((section) => [
      ...["", section.title, ...section.sentences],
      ...section.linesFor(CHART),
    ]);
    return [`${page.figures.name}, ${page.group.title}`, ...headlineOf(page), ...sections];
  });
  process.stdout.write(`${lines.map((line) => printable(line)).join("\n")}\n`);
}

async function withServices<Value>(task: (services: Services) => Promise<Value>): Promise<Value> {
  const services = createServices();
  return task(services).finally(() => services.coach.stop());
}

/** The page again, once each of its games has been reviewed. */
async function reviewed(found: Found, services: Services): Promise<PlayerPage | undefined> {
  let { page } = found;
  if (!page?.isGraded) return page;
  const { figures, group } = page;
  const waiting = (one?: PlayerPage): string[] =>
    one?.figures.results.flatMap(({ summary, player }) =>
      player.lost === undefined ? summary.id : [],
    ) ?? [];
  const due = new Set(waiting(page));
  if (due.size === 0) return page;
  const show = progressBar(due.size);
  const isWanted = ({ id }: GameSummary): boolean => due.has(id);
  for await (const filled of backfill(found.summaries, { ...services, isWanted })) {
    page = playerPage(filled, figures.name, group);
    show(due.size - waiting(page).length);
  }
  show(due.size);
  return page;
}
