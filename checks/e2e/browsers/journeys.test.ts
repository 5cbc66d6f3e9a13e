import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Site } from "../rooms/site.ts";
import { Browser, KEYS } from "./browser.ts";
import { startFirefox } from "./firefox.ts";
import { Programs } from "./programs.ts";
import { startWebKit } from "./webkit.ts";

const ENGINES = { WebKit: startWebKit, Firefox: startFirefox };
const NAMES = ["WebKit", "Firefox"] as const;

const programs = { WebKit: new Programs(), Firefox: new Programs() };
const browsers = {} as Record<keyof typeof ENGINES, Browser>;
let site: Site;

beforeAll(async () => {
  site = await Site.start();
  for (const name of NAMES) {
    browsers[name] = new Browser(await ENGINES[name](programs[name]), site.url);
    await browsers[name].shrink();
  }
});
afterAll(() => Promise.all([...NAMES.map((name) => programs[name].end()), site?.remove()]));

/** Checks that the page is no wider than a phone, and keeps a picture of it if asked to. */
async function expectToFit(engine: keyof typeof ENGINES, screen: string): Promise<void> {
  const folder = process.env.E2E_SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${screen}-${engine}.png`), await browsers[engine].screenshot());
  }
  const width = await browsers[engine].run(() => document.documentElement.scrollWidth);
  expect(width, screen).toBeLessThanOrEqual(360);
}

async function openGame(browser: Browser, path: string): Promise<void> {
  await browser.visit(path);
  await expect.poll(() => browser.run(() => location.search)).toMatch(/game=/);
  await expect
    .poll(() => browser.run(() => !document.querySelector("[aria-busy=true]")))
    .toBe(true);
}

const address = (browser: Browser) => browser.run(() => location.href);
const readDice = (browser: Browser) =>
  browser.run(() =>
    [...document.querySelectorAll("[aria-label^='Die ']")].map((die) => [
      die.ariaLabel,
      die.ariaPressed,
    ]),
  );

describe.each(NAMES)("in %s", (engine) => {
  test("Yahtzee goes through a hint and a reload to game over and its review", async () => {
    const browser = browsers[engine];
    await browser.visit("/");
    await expectToFit(engine, "home");
    await browser.click(/Play Yahtzee/);
    await browser.click(/^Roll/);
    await browser.see(/You rolled/);
    await browser.click(/^Hint/);
    await browser.find(/best/);
    await expectToFit(engine, "hint");
    await browser.click(/^Close/);
    await browser.click(/^Die 2/);
    const dice = await readDice(browser);
    expect(dice.map(([, isHeld]) => isHeld)).toEqual(["false", "true", "false", "false", "false"]);
    await expectToFit(engine, "yahtzee");

    await browser.visit(await address(browser));
    await expect.poll(() => readDice(browser)).toEqual(dice);
    await browser.click(/^Chance,/);
    await browser.click(/^Chance,/);
    await browser.see(/Round 2 of 13/);
    await browser.type(` ${KEYS.down}${KEYS.enter}`.repeat(12));
    const score = await browser.see(/You scored \d+(?= points\.)/);
    await expectToFit(engine, "game-over");
    await browser.click(/^Review/);
    await browser.see(/Luck/);
    await browser.see(new RegExp(`${score}\\b`));
    await expectToFit(engine, "review");
    await browser.visit("/history");
    await browser.see(/Hints/);
    await expectToFit(engine, "history");
    const isCached = () => browser.run(() => navigator.serviceWorker.controller !== null);
    await expect.poll(isCached).toBe(true);
  });

  test("a click outside a dialog closes it and does no more, and a drag out of it doesn't", async () => {
    const browser = browsers[engine];
    const hasDialog = () => browser.run(() => document.querySelector("dialog") !== null);
    await openGame(browser, "/bunco");
    await browser.click(/^Roll/);
    await expectToFit(engine, "bunco");
    const covered = await browser.find(/^Help/);
    await browser.click(/^Menu/);
    const close = await browser.find(/^Close/);
    await expectToFit(engine, "menu");
    await browser.drag({ x: 180, y: close.y }, covered);
    expect(await hasDialog()).toBe(true);
    await browser.click(covered);
    await expect.poll(hasDialog).toBe(false);

    await browser.click(covered);
    await browser.see(/How to play/);
    await browser.type(KEYS.escape);
    await expect.poll(hasDialog).toBe(false);
  });

  test("the score pad takes faces and points, and keeps them", async () => {
    const browser = browsers[engine];
    await openGame(browser, "/scorepad");
    for (const face of "23456") await browser.click(new RegExp(`^Enter a ${face}`));
    await expectToFit(engine, "scorepad");
    await browser.click(/^Large Straight,/);
    await browser.click(/^Large Straight,/);
    await browser.click(/^Fours,/);
    await browser.find(/^12$/);
    await expectToFit(engine, "points");
    await browser.click(/^12$/);
    await browser.see(/Total\s+52/);
    await browser.visit(await address(browser));
    await browser.see(/Total\s+52/);
  });

  test("a hosted night rings its bell, seats a second round and keeps it", async () => {
    const browser = browsers[engine];
    await browser.visit("/night");
    await browser.click(/^Who is coming/);
    await browser.type(["Ann", "Bo", "Cy", "Di"].join(KEYS.enter));
    await browser.see(/4 people/);
    await expectToFit(engine, "night-setup");
    await browser.click(/^Draw the seats/);
    await browser.click(/^Ring the bell/);
    await browser.see(/The bell rings/);
    await browser.click(/^Add a Bunco for Ann/);
    await browser.click(/they won/);
    await expectToFit(engine, "night");
    await browser.click(/^Start/);
    await browser.see(/Roll for 2s/);
    await browser.visit(await address(browser));
    await browser.see(/Roll for 2s/);
    await browser.click(/^Standings/);
    await browser.see(/Most Buncos: 1\s*Ann/i);
    await expectToFit(engine, "standings");
  });

  test("those games and the group come back after all but the cookies are erased", async () => {
    const browser = browsers[engine];
    await browser.visit("/devices");
    await browser.see(/Your copy is up to date/);
    await expectToFit(engine, "devices");
    // A page of the site would go on writing.
    await browser.visit("/icons/192");
    await browser.run(async () => {
      localStorage.clear();
      const deleting = indexedDB.deleteDatabase("rattlecup");
      await new Promise((resolve) => deleting.addEventListener("success", resolve));
    });
    await browser.visit("/night");
    await browser.see(/Brought back 4 games.* the Bunco group/);
    await browser.see(/Roll for 2s/);
    await expectToFit(engine, "brought-back");
  });
});

test("WebKit and Firefox share a room, and see each other's moves", async () => {
  const { WebKit: ann, Firefox: bo } = browsers;
  await ann.visit("/online");
  await ann.click(/^Your name/);
  await ann.type("Ann");
  await expectToFit("WebKit", "online");
  await ann.click(/^Make a room/);
  await ann.find(/^Start alone/);
  await bo.visit(await address(ann));
  await bo.click(/^Your name/);
  await bo.type(`Bo${KEYS.enter}`);
  await bo.find(/^Leave/);
  await ann.see(/\bBo\b/);
  for (const engine of NAMES) await expectToFit(engine, "lobby");
  await ann.click(/^Start the game/);

  const faces = async (browser: Browser) => (await readDice(browser)).map(([face]) => face);
  for (const [player, other] of [
    [ann, bo],
    [bo, ann],
  ]) {
    await player.click(/^Roll/);
    await player.click(/^Chance,/);
    const rolled = await faces(player);
    expect(rolled).toHaveLength(5);
    await expect.poll(() => faces(other)).toEqual(rolled);
    await player.click(/^Chance,/);
  }
  for (const engine of NAMES) {
    await browsers[engine].see(/Round 2 of 13/);
    await expectToFit(engine, "room");
  }
});
