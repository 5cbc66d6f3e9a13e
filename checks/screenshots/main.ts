// Takes the README's pictures from the built apps. Both open the same seeded game from one file.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { saveGame, seededDice, startGame } from "@rattlecup/engine";
import { solve } from "@rattlecup/engine/solver";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { chromiumOptions, PHONE } from "../../apps/web/e2e/support/browser.ts";
import { ROOT } from "../bench/measure.ts";
import { Site } from "../e2e/rooms/site.ts";
import { captureTerminal, drawTerminal } from "./terminal.ts";

const IMAGES = join(ROOT, "docs/images");
const solver = await solve();
const site = await Site.start();
const browser = await chromium.launch(chromiumOptions());
try {
  mkdirSync(IMAGES, { recursive: true });
  const midGame = gameFile("playing", ({ state }) => state.round === 8 && state.dice.length > 0);
  const finished = gameFile("finished", ({ isOver }) => isOver);

  const screen = await captureTerminal(site.home, midGame);
  writeFileSync(join(IMAGES, "terminal.png"), await drawTerminal(browser, screen));
  writeFileSync(
    join(IMAGES, "site.png"),
    await sideBySide(browser, await phoneShots(midGame, finished)),
  );
} finally {
  await browser.close();
  await site.remove();
}

/** Saves a game that computers have played up to some moment, and returns the file's path. */
function gameFile(id: string, isThere: (game: YahtzeeGame) => boolean): string {
  let game = startGame(
    "yahtzee",
    { players: ["Ann", "Bo"] },
    { dice: seededDice("kitchen table"), meta: { id } },
  );
  while (!isThere(game)) game = game.after(solver.botMove(game.state, "medium"));
  const path = join(site.home, `${id}.json`);
  writeFileSync(path, saveGame(game));
  return path;
}

async function phoneShots(...files: readonly string[]): Promise<Buffer[]> {
  const page: Page = await browser.newPage({
    ...PHONE,
    baseURL: site.url,
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto("/history", { waitUntil: "networkidle" });
  for (const file of files) {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(`${file.split("/").at(-1)} is now in your history`).waitFor();
  }
  await page.goto("/yahtzee?game=playing");
  await page.getByText("Round 8").waitFor();
  await page.getByRole("button", { name: "Hint" }).click();
  const best = page.getByRole("button", { name: / best\b/ });
  await best.waitFor();
  const hint = await page.screenshot();
  await best.click();
  const playing = await page.screenshot();
  await page.goto("/review?game=finished");
  await page.getByText("The turning point was").waitFor();
  await page
    .getByRole("heading", { name: "Ann scored" })
    .evaluate((heading) => heading.parentElement?.scrollIntoView());
  return [playing, hint, await page.screenshot()];
}

async function sideBySide(browser: Browser, pictures: readonly Buffer[]): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 2000, height: 1000 } });
  const images = pictures.map(
    (png) =>
      `<img style="border-radius:24px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await page.setContent(`<div style="display:inline-flex;gap:30px">${images.join("")}</div>`);
  return page.locator("div").screenshot({ omitBackground: true });
}
