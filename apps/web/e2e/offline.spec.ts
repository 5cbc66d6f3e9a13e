import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { gameOver, openPage, playTurns, readDice, rollButton } from "./support/play.ts";
import { test as base, expect } from "./support/test.ts";

/** A way to the site that a test can cut, or make serve a new release's service worker. */
interface Line {
  origin: string;
  isCut: boolean;
  release: number;
}

const test = base.extend<{ line: Line }>({
  line: async ({ baseURL }, use) => {
    const line = { origin: "", isCut: false, release: 1 };
    const server = createServer(async (request, response) => {
      if (line.isCut) return response.destroy();
      const answer = await fetch(`${baseURL}${request.url}`, {
        headers: { "accept-encoding": "identity" },
      });
      const headers = [...answer.headers].filter(([name]) => name !== "content-length");
      response.writeHead(answer.status, Object.fromEntries(headers));
      response.write(Buffer.from(await answer.arrayBuffer()));
      return response.end(request.url?.endsWith("/sw.js") ? `\n// ${line.release}` : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    line.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(line);
    line.isCut = true;
    server.close().closeAllConnections();
  },
});

test.use({ serviceWorkers: "allow" });

async function visitOnce(page: Page, { origin }: Line) {
  await page.goto(origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

const hasWaitingRelease = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

test("after one visit, the games and the coach work with no connection", async ({ page, line }) => {
  await visitOnce(page, line);
  line.isCut = true;

  await openPage(page, `${line.origin}/yahtzee`);
  for (const key of ["Space", "h"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: /best$/ }).tap();
  await page.reload();
  await expect(rollButton(page, 2)).toBeVisible();
  await playTurns(page, 13);
  await expect(gameOver(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).tap();
  await expect(page.getByRole("heading", { name: "Decisions" })).toBeVisible();

  for (const path of ["bunco", "daily", "history", "rules", "advisor", "night", "scorepad"]) {
    await page.goto(`${line.origin}/${path}`);
    await expect(page).not.toHaveTitle(/Offline/);
  }
  await page.goto(`${line.origin}/r/ABCDEF`);
  await expect(page.getByRole("heading", { name: "You're offline" })).toBeVisible();
  const cached = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });
  expect(cached.filter((url) => url.includes("/api/"))).toEqual([]);
});

test("a new release waits for a game in progress, which then carries on in it", async ({
  page,
  line,
}) => {
  await visitOnce(page, line);
  await openPage(page, `${line.origin}/yahtzee`);
  await rollButton(page, 3).tap();
  const rolled = await readDice(page);

  line.release = 2;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => hasWaitingRelease(page)).toBe(true);
  await page.keyboard.press("h");
  await expect(page.getByRole("button", { name: /best$/ })).toBeVisible();
  expect(await hasWaitingRelease(page)).toBe(true);

  await page.goto(line.origin);
  await expect.poll(() => hasWaitingRelease(page)).toBe(false);
  await page.getByRole("link", { name: "Continue" }).tap();
  await expect(rollButton(page, 2)).toBeVisible();
  expect(await readDice(page)).toEqual(rolled);
});
