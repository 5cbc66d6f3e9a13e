import { gzipSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { playTurns } from "../../../apps/web/e2e/support/play.ts";
import { button, makeRoom, playTurn } from "../../../apps/web/e2e/support/rooms.ts";
import { tapDeliberately } from "../../../apps/web/e2e/support/test.ts";
import { type Measurement, round } from "../measure.ts";

const EMPTY_NEXT_PAGE_KB = 137;
const GAME_TARGET_KB = 70;
/** These pages also load a guest list and prizes, or a lobby and its handling of devices. */
const NIGHT_OR_ROOM_TARGET_KB = 90;
/** Every page misses its target, mostly because it also loads the code that looks after the copy. */
const MOST_OVER_TARGET_KB = 14;
const COOKIE = { domain: "127.0.0.1", path: "/api/copy/key" };
const GUESTS = "Ann\nBo\nCy\nDi";

/** A visit to a game's page. `enter` makes the room, if the page is one, and returns its address. */
interface Visit {
  readonly name: string;
  readonly enter?: (page: Page) => Promise<string>;
  readonly play: (page: Page) => Promise<void>;
}

const VISITS: readonly Visit[] = [
  { name: "/yahtzee", play: playYahtzee },
  { name: "/daily", play: playYahtzee },
  { name: "/bunco", play: pressSpaceToTheEnd },
  { name: "/scorepad", play: fillScorepad },
  {
    name: "/night, hosted",
    async play(page) {
      await page.getByLabel("Who is coming?").fill(GUESTS);
      await hostNight(page);
    },
  },
  {
    name: "/night, on the screen",
    async play(page) {
      await page.getByRole("radio", { name: "Play on this screen" }).check();
      await button(page, "Draw the seats").click();
      await pressSpaceToTheEnd(page);
    },
  },
  {
    name: "/r/CODE, Yahtzee",
    enter: (page) => makeRoom(page, "Ann", "Yahtzee"),
    async play(page) {
      await button(page, "Start alone").click();
      for (const _ of CATEGORIES) await playTurn(page);
    },
  },
  {
    name: "/r/CODE, Bunco",
    enter: (page) => makeRoom(page, "Ann", "Bunco"),
    async play(page) {
      await button(page, "Start alone").click();
      await pressSpaceToTheEnd(page);
    },
  },
  {
    name: "/r/CODE, a night",
    async enter(page) {
      await page.goto("/night");
      await page.getByLabel("Who is coming?").fill(GUESTS);
      await button(page, "Share with guests' phones").click();
      await page.waitForURL("/r/*");
      return page.url();
    },
    play: hostNight,
  },
];

const WITH_COPY: Visit = {
  name: "/yahtzee, with a sealed copy",
  async play(page) {
    await Promise.all([page.waitForResponse("/api/copy/write"), playYahtzee(page)]);
  },
};

/**
 * All the script that each game's page loads, from its opening to "Game over", with the sealed copy
 * turned off. The copy's ciphers and merging load in the background, and are measured apart.
 */
export async function measureScriptSizes(newPhone: () => Promise<Page>): Promise<Measurement[]> {
  const figures: Measurement[] = [];
  for (const visit of VISITS) {
    const page = await newPhone();
    await page.context().addCookies([{ name: "rattlecup-key", value: "off", ...COOKIE }]);
    figures.push(await measureScriptSize(page, visit));
  }
  const withCopy = await measureScriptSize(await newPhone(), WITH_COPY);
  return [...figures, { ...withCopy, atMost: undefined, noWorseThan: undefined }];
}

async function measureScriptSize(page: Page, { name, enter, play }: Visit): Promise<Measurement> {
  await tapDeliberately(page.context());
  await page.goto((await enter?.(page)) ?? name.replace(/,.*/, ""));
  await play(page);
  await gameOver(page).waitFor();
  // The coach's worker has a list of its own, so its script is not among these.
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  let bytes = 0;
  for (const url of new Set(loaded.filter((url) => new URL(url).pathname.endsWith(".js")))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  await page.close();
  const atMost = /^\/(night|r\/)/.test(name) ? NIGHT_OR_ROOM_TARGET_KB : GAME_TARGET_KB;
  return {
    name: `${name}: gzipped script beyond an empty Next page`,
    value: bytes / 1000 - EMPTY_NEXT_PAGE_KB,
    unit: "KB",
    atMost,
    noWorseThan: atMost + MOST_OVER_TARGET_KB,
    detail: `${round(bytes / 1000)} KB against ${EMPTY_NEXT_PAGE_KB} KB`,
  };
}

function gameOver(page: Page): Locator {
  return page.getByText("Game over", { exact: true }).first();
}

async function playYahtzee(page: Page): Promise<void> {
  await page.waitForURL(/game=/);
  await playTurns(page, CATEGORIES.length);
}

async function pressSpaceToTheEnd(page: Page): Promise<void> {
  await page.locator("[data-main]").waitFor();
  while (!(await gameOver(page).isVisible())) await page.keyboard.press("Space");
}

async function fillScorepad(page: Page): Promise<void> {
  await page.waitForURL(/game=/);
  for (const category of CATEGORIES) {
    await page.keyboard.type("12346");
    for (const _ of ["select", "fill"]) await page.locator(`#box-${category}`).press("Enter");
  }
}

async function hostNight(page: Page): Promise<void> {
  for (const name of ["Draw the seats", "Standings", "End the night early", "End it now"]) {
    await button(page, name).press("Enter");
  }
}
