import type { Page } from "@playwright/test";
import { openPage } from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

async function hostNight(page: Page): Promise<void> {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill("Ann\nBo\nCy\nDi");
  await button(page, "Draw the seats").tap();
  await expect(page).toHaveURL(/game=/);
}

test("the score pad keeps the screen awake from the first tap, and again after losing it", async ({
  page,
}) => {
  // As in Safari, a request without a tap is refused.
  await page.addInitScript(() => {
    window.locks = [];
    let isTapped = false;
    addEventListener("click", () => (isTapped = true), { capture: true });
    WakeLock.prototype.request = async () => {
      if (!isTapped) throw new DOMException("Permission was denied", "NotAllowedError");
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  await openPage(page, "/scorepad");
  for (const face of "123") await button(page, `Enter a ${face}`).tap();
  await expect.poll(released).toEqual([false]);
  await page.evaluate(() => window.locks[0].release());
  await button(page, "Enter a 4").tap();
  await expect.poll(released).toEqual([true, false]);

  await button(page, "Enter a 6").tap();
  await button(page, /^Chance,/).dblclick();
  for (let turn = 1; turn < 13; turn++) {
    for (const face of "12346") await page.keyboard.press(face);
    await page.locator("button[id^=box-]").first().dblclick();
  }
  await expect.poll(released).toEqual([true, true]);
});

test.describe("with Safari's audio session", () => {
  const heard = (page: Page) => page.evaluate(() => [...window.heard]);

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      window.heard = new Set();
      window.speakers = [];
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.heard.add(navigator.audioSession.type);
        start.call(this, when);
      };
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          this.wasAlone = window.speakers.every(({ state }) => state === "closed");
          window.speakers.push(this);
        }
      };
    });
  });

  test("the bell sounds through the silent switch, and the next tap lets music go on", async ({
    page,
  }) => {
    const type = () => page.evaluate(() => navigator.audioSession.type);
    const speakers = () =>
      page.evaluate(() => window.speakers.map(({ state, wasAlone }) => [state, wasAlone]));
    await hostNight(page);
    await button(page, "Seats").tap();
    expect(await type()).toBe("auto");
    await button(page, "Ring the bell").tap();
    await expect.poll(() => heard(page)).toEqual(["playback"]);
    await expect.poll(type).toBe("auto");
    // It must stay open until a tap, or a bell that someone else rings would be silent.
    expect(await speakers()).toEqual([["running", true]]);
    await button(page, "Tables").tap();
    await expect.poll(speakers).toEqual([
      ["closed", true],
      ["running", true],
    ]);
  });

  test("a game's sounds obey the switch, and so does its bell", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("rattlecup:1:sound", "true"));
    await page.goto("/night");
    await page.getByLabel("Play on this screen").check();
    await button(page, "Draw the seats").tap();
    const main = page.locator("[data-main]");
    while (/^(Roll|Skip)/.test(await main.innerText())) await page.keyboard.press("Space");
    await expect(page.getByText("Ding ding!")).toBeVisible();
    expect(await heard(page)).toEqual(["auto"]);
  });
});
