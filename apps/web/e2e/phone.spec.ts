import type { Locator, Page } from "@playwright/test";
import { openPage, rollButton } from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

async function middle(part: Locator): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await part.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps at so many milliseconds from now. Each carries its time, whatever the machine's load. */
async function tapAt(page: Page, point: Point, ...times: number[]): Promise<void> {
  const touch = await page.context().newCDPSession(page);
  const now = Date.now();
  for (const time of times) {
    const timestamp = (now + time) / 1000;
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
}

/** Waits until the page has had this many clicks. Chromium makes a tap's click a little later. */
async function expectClicks(page: Page, clicks: number): Promise<void> {
  await expect.poll(() => page.evaluate(() => window.clicks)).toBe(clicks);
}

async function hostNight(page: Page): Promise<void> {
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill("Ann\nBo\nCy\nDi");
  await button(page, "Draw the seats").tap();
  await expect(page).toHaveURL(/game=/);
}

test.describe("with clicks as an iPhone makes them", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      window.clicks = 0;
      const disguise = (click: Event) => {
        Object.defineProperties(click, { detail: { value: 1 }, pointerType: { value: "mouse" } });
        window.clicks++;
      };
      addEventListener("click", disguise, { capture: true });
    });
    await openPage(page, "/yahtzee");
  });

  test("a double tap on Roll spends one roll, and a later tap another", async ({ page }) => {
    await tapAt(page, await middle(rollButton(page, 3)), 0, 150, 600);
    await expectClicks(page, 3);
    await expect(rollButton(page, 1)).toBeVisible();
  });

  test("a key presses Roll at once, even after a tap that was ignored", async ({ page }) => {
    await tapAt(page, await middle(rollButton(page, 3)), 0, 150);
    await expectClicks(page, 2);
    await expect(rollButton(page, 2)).toBeFocused();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await expect(button(page, "Pick a box")).toBeVisible();
  });

  test("a double tap opens a dialog, and a tap outside closes only that", async ({ page }) => {
    const covered = await middle(button(page, "Help"));
    await tapAt(page, await middle(button(page, "Menu")), 0, 150);
    await expectClicks(page, 2);
    await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
    await tapAt(page, covered, 1000);
    await expectClicks(page, 3);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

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
  await button(page, /^Chance,/).tap();
  for (let turn = 1; turn < 13; turn++) {
    for (const face of "12346") await page.keyboard.press(face);
    await page.locator("button[id^=box-]").first().tap();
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
