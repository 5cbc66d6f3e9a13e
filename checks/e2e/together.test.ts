import { chromium, expect as expectOnPage } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { openTerminal } from "../../apps/tui/e2e/tmux.ts";
import { chromiumOptions, DESKTOP, PHONE } from "../../apps/web/e2e/support/browser.ts";
import { button, joinAs, makeRoom, playTurn, strip } from "../../apps/web/e2e/support/rooms.ts";
import { tapDeliberately } from "../../apps/web/e2e/support/test.ts";
import { siteForTest, useDatabases } from "./rooms/support.ts";

const databases = useDatabases();
const see = expectOnPage.configure({ timeout: 30_000 });
const RESTART_IN_ROUND = 7;

async function openBrowsers() {
  const browser = await chromium.launch(chromiumOptions({ isLight: true }));
  onTestFinished(() => browser.close());
  const options = { reducedMotion: "reduce", serviceWorkers: "block" };
  const pages = await Promise.all(
    [PHONE, DESKTOP].map((device) => browser.newPage({ ...device, ...options })),
  );
  for (const page of pages) await tapDeliberately(page.context());
  return pages;
}

async function playInTerminal(terminal) {
  await terminal.see("Press Space to roll.");
  terminal.press("Space");
  await terminal.see("Enter score");
  terminal.press("Enter");
}

test("two browsers and a terminal finish a game, through a crash of the server", async () => {
  const [site, [ann, bo]] = await Promise.all([
    databases.empty("postgresql").then(siteForTest),
    openBrowsers(),
  ]);
  const link = await makeRoom(ann, "Ann", "Yahtzee", site.url);
  const terminal = openTerminal();
  await terminal.run("join", link, "--name", "Cy");
  await terminal.see("Waiting for Ann");
  await joinAs(bo, link, "Bo");
  await button(ann, "Start the game").tap();

  for (let round = 1; round <= 13; round++) {
    await playTurn(ann);
    await playInTerminal(terminal);
    await playTurn(bo);
    if (round !== RESTART_IN_ROUND) continue;
    await site.kill();
    await see(ann.getByText("Trying again")).toBeVisible();
    await site.resume();
  }

  const result = await ann
    .getByText(/wins? with \d+ points/)
    .first()
    .textContent();
  await see(bo.getByText(result).first()).toBeVisible();
  const verified = "Dice verified: all 39 rolls";
  for (const page of [ann, bo]) await see(strip(page)).toContainText("Dice verified");
  expect(await terminal.see(/Dice verified/)).toContain("Game over");

  const [download] = await Promise.all([
    bo.waitForEvent("download"),
    button(bo, "Download").click(),
  ]);
  terminal.press("q");
  await terminal.see("status 0");
  const auditor = openTerminal();
  await auditor.run("verify", await download.path());
  expect(await auditor.see(/status \d/)).toMatch(new RegExp(`${verified}[^]*status 0`));
});
