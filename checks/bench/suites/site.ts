import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { newGame } from "@rattlecup/client/match";
import { createRoom } from "@rattlecup/client/online";
import { summarize } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import { chromiumOptions, PHONE } from "../../../apps/web/e2e/support/browser.ts";
import { fillStorage, type StorageDump } from "../../../apps/web/e2e/support/storage.ts";
import { SHELF_SIZE } from "../../../apps/web/src/storage/database.ts";
import { Site } from "../../e2e/rooms/site.ts";
import { type Figure, ratio, round, type Suite } from "../measure.ts";
import { timeTaps } from "../site/taps.ts";

const EMPTY_NEXT_PAGE_KB = 137;

type NewPhone = () => Promise<Page>;
type Begin = (page: Page) => Promise<unknown>;

const roll: Begin = async (page) => {
  await page.waitForURL(/game=/);
  await page.locator("[data-main]").tap();
};

/** Each page with a game, and what a player first does there. */
const GAME_PAGES: readonly (readonly [string, Begin])[] = [
  ["/yahtzee", roll],
  ["/bunco", roll],
  ["/daily", roll],
  ["/scorepad", (page) => page.getByLabel("Enter a 6").tap()],
  ["/night", (page) => page.locator("textarea").first().waitFor()],
];

/** The site's weight, its answer to a tap on a slow phone, and its history with many games. */
export const run: Suite = async () => {
  const browser = await chromium.launch(chromiumOptions());
  const site = await Site.start();
  const newPhone: NewPhone = () =>
    browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: "block" });
  try {
    const figures: Figure[] = [];
    for (const [path, begin] of GAME_PAGES)
      figures.push(await weigh(await newPhone(), path, begin));
    figures.push(
      await weigh(await newPhone(), await startedRoom(site), (page) =>
        page.getByText("Round 1").waitFor(),
      ),
    );
    return [...figures, ...(await timeTaps(newPhone)), await timeHistory(newPhone)];
  } finally {
    await browser.close();
    await site.remove();
  }
};

/** The path of a room whose game of Yahtzee has begun. */
async function startedRoom({ url }: Site): Promise<string> {
  const { code, token } = await createRoom(url, { game: "yahtzee", name: "Ann" });
  await fetch(`${url}/api/rooms/${code}/start`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
  });
  return `/r/${code}`;
}

async function weigh(page: Page, path: string, begin: Begin): Promise<Figure> {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.goto(path);
  await begin(page);
  // A room's stream never lets the network go idle.
  await page.waitForTimeout(1000);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return {
    name: `${path}: gzipped script beyond an empty Next page`,
    value: bytes / 1000 - EMPTY_NEXT_PAGE_KB,
    unit: "KB",
    atMost: 50,
    detail: `${round(bytes / 1000)} KB against ${EMPTY_NEXT_PAGE_KB} KB`,
  };
}

async function timeHistory(newPhone: NewPhone): Promise<Figure> {
  const [many, few] = [await newPhone(), await newPhone()];
  await fillStorage(many, reviewedGames(5000));
  await fillStorage(few, reviewedGames(50));
  const open = async (page: Page): Promise<number> => {
    await page.goto("/history", { waitUntil: "commit" });
    const shownAt = await page.waitForFunction(
      () => document.querySelector("main li") && performance.now(),
    );
    return Number(await shownAt.jsonValue());
  };
  const times = await ratio(
    () => open(many),
    () => open(few),
    11,
  );
  return { name: "/history with 5,000 games against 50", ...times, atMost: 2 };
}

/** A browser's storage after many games, each of which the coach has seen. */
function reviewedGames(count: number): StorageDump {
  let game = newGame("yahtzee", { players: ["You"] }, { dice: seededDice("history") });
  while (!game.isOver) game = game.after(game.legalMoves().at(-1) ?? { type: "roll", keep: [] });
  const summary = summarize(game);
  const summaries = Array.from({ length: count }, (_, index) => ({
    ...summary,
    id: `game-${index}`,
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
