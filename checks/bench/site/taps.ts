import type { Page } from "@playwright/test";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { type Measurement, median } from "../measure.ts";

const SLOWDOWN = 4;
/** The browser reports no tap that took less. */
const SHORTEST_MS = 16;
/** A player's pace, which also keeps two taps on Roll from being a double tap. */
const PAUSE_MS = 250;

const [ROLL, DIE, BOX] = ["[data-main]", "[aria-label^=Die]", "table button"];
const GAME = CATEGORIES.flatMap(() => [ROLL, DIE, ROLL, BOX, BOX]);
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<button onclick="this.textContent++">0</button>`;

/** Plays a whole game by touch on a slow phone, and taps as often on a page with one button. */
export async function timeTaps(newPhone: () => Promise<Page>): Promise<Measurement[]> {
  const page = await slowed(await newPhone());
  // A browser's first game ends with a note about the sealed copy, for which the card makes room.
  await page.addInitScript(() => localStorage.setItem("rattlecup:1:copy-news-seen", "true"));
  await page.goto("/yahtzee");
  await page.waitForURL(/game=/);
  const { times, shift } = await tapAll(page, GAME);
  await page.getByText("Game over").waitFor();
  await page.close();

  const barePage = await slowed(await newPhone());
  await barePage.setContent(BARE_PAGE);
  const bare = await tapAll(barePage, Array(GAME.length).fill("button"));
  await barePage.close();

  const figure = (name: string, pick: (times: number[]) => number): Measurement => ({
    name: `${name}, against a page with one button`,
    value: pick(times) / pick(bare.times),
    unit: "×",
    detail: `${pick(times)} ms against ${pick(bare.times)} ms, with the processor slowed ${SLOWDOWN}×`,
  });
  return [
    { ...figure(`the median of a game's ${GAME.length} taps`, median), atMost: 4 },
    figure("its first tap", ([first = Number.NaN]) => first),
    { name: "layout shift from loading to game over", value: shift, unit: "CLS", atMost: 0 },
  ];
}

async function slowed(page: Page): Promise<Page> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/** A tap's time runs from the finger's lifting to the next paint. */
async function tapAll(
  page: Page,
  selectors: readonly string[],
): Promise<{ times: number[]; shift: number }> {
  const seen = await page.evaluateHandle((durationThreshold) => {
    const seen = { clicks: [] as number[], times: [] as number[], shift: 0 };
    addEventListener("click", ({ timeStamp }) => seen.clicks.push(timeStamp), { capture: true });
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        if (name === "click") seen.times[seen.clicks.indexOf(startTime)] = duration;
      }
    }).observe({ type: "event", durationThreshold } as PerformanceObserverInit);
    // Unlike the usual score, this also counts shifts that follow a tap.
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) seen.shift += entry.toJSON().value;
    }).observe({ type: "layout-shift", buffered: true });
    return seen;
  }, SHORTEST_MS);

  for (const selector of selectors) {
    // A locator's own tap would run its checks on the slowed page, and be counted.
    const place = await page.locator(selector).first().boundingBox();
    if (!place) throw new Error(`${selector} isn't in view.`);
    await page.waitForTimeout(PAUSE_MS);
    await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
    await page.waitForTimeout(PAUSE_MS);
  }
  const { clicks, times, shift } = await seen.jsonValue();
  if (clicks.length !== selectors.length || times.length === 0) throw new Error("Taps were lost.");
  return { times: clicks.map((_, tap) => times[tap] ?? SHORTEST_MS), shift };
}
