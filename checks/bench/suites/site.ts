import { chromium, type Page } from "@playwright/test";
import { newGame } from "@rattlecup/client/match";
import { summarize } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import { chromiumOptions, PHONE } from "../../../apps/web/e2e/support/browser.ts";
import { fillStorage, type StorageDump } from "../../../apps/web/e2e/support/storage.ts";
import { SHELF_SIZE } from "../../../apps/web/src/platform/storage/database.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Measurement, ratio, type Suite } from "../measure.ts";
import { measureScriptSizes } from "../site/script-sizes.ts";
import { timeTaps } from "../site/taps.ts";

type NewPhone = () => Promise<Page>;

/** The site's weight, its answer to a tap on a slow phone, and its history with many games. */
export const run: Suite = async () => {
  const browser = await chromium.launch(chromiumOptions());
  const site = await Site.start();
  const newPhone: NewPhone = () =>
    browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: "block" });
  try {
    return [
      ...(await measureScriptSizes(newPhone)),
      ...(await timeTaps(newPhone)),
      ...(await timeHistory(newPhone)),
    ];
  } finally {
    await browser.close();
    await site.remove();
  }
};

async function timeHistory(newPhone: NewPhone): Promise<Measurement[]> {
  const [many, few] = [await newPhone(), await newPhone()];
  await fillStorage(many, reviewedGames(5000));
  await fillStorage(few, reviewedGames(50));
  const compare = async (path: string, shown: string): Promise<Measurement> => {
    const open = async (page: Page): Promise<number> => {
      await page.goto(path, { waitUntil: "commit" });
      const shownAt = await page.waitForFunction(
        (selector) => document.querySelector(selector) && performance.now(),
        shown,
      );
      return Number(await shownAt.jsonValue());
    };
    const times = await ratio(
      () => open(many),
      () => open(few),
      11,
    );
    return { name: `${path.split("?")[0]} with 5,000 games against 50`, ...times, atMost: 2 };
  };
  return [await compare("/history", "main li"), await compare("/player?name=You", "main figure")];
}

/** A browser's storage after many games, each of which the coach has seen. */
function reviewedGames(count: number): StorageDump {
  let game = newGame("yahtzee", { players: ["You"] }, { dice: seededDice("history") });
  while (!game.isOver) game = game.after(game.legalMoves().at(-1) ?? { type: "roll", keep: [] });
  const summary = summarize(game);
  const summaries = Array.from({ length: count }, (_, index) => ({
    ...summary,
    id: `game-${index}`,
    dice: "secure",
    startedAt: summary.startedAt - (count - index) * 3_600_000,
    players: summary.players.map((one) => ({
      ...one,
      total: 150 + (index % 97),
      lost: index % 41,
    })),
  }));
  const { header, length } = game;
  return {
    stores: {
      games: summaries.map(({ id }, index) => [
        id,
        { header: { ...header, meta: { id } }, length, shelf: Math.floor(index / SHELF_SIZE) },
      ]),
      entries: summaries.map(({ id }) => [[id, length], game.entries()]),
      holds: [],
      shelves: Array.from({ length: count / SHELF_SIZE }, (_, shelf) => [
        shelf,
        summaries.slice(shelf * SHELF_SIZE, (shelf + 1) * SHELF_SIZE),
      ]),
    },
  };
}
