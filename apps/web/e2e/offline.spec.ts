import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { PAGES } from "../src/ui/routes.ts";
import { box, cells, gameOver, openPage, playTurns, readDice, rollButton } from "./support/play.ts";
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
      const { "content-type": type = "", authorization = "", cookie = "" } = request.headers;
      const answer = await fetch(`${baseURL}${request.url}`, {
        method: request.method,
        headers: { "accept-encoding": "identity", "content-type": type, authorization, cookie },
        body: request.method === "POST" ? await text(request).catch(() => "") : undefined,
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

test.use({
  serviceWorkers: "allow",
  allowedErrors: /ERR_EMPTY_RESPONSE.*\/(api\/health|api\/copy\/\w+|online|r\/ABCDEF)/,
});

async function visitOnce(page: Page, { origin }: Line) {
  await page.goto(origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

const hasWaitingRelease = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

const reachesApi = (page: Page) =>
  page.evaluate(() =>
    fetch("/api/health").then(
      ({ ok }) => ok,
      () => false,
    ),
  );

/** How to tell that each page works. A page whose scripts are missing still has its title. */
const USES: Record<string, (page: Page) => Promise<void>> = {
  "/house-rules": async (page) => {
    await page.getByRole("button", { name: /^Yacht 12/ }).click();
    await expect(page.getByText("Perfect play averages 167.0.")).toBeVisible();
  },
  async "/yahtzee"(page) {
    await page.waitForURL(/game=/);
    for (const key of ["Space", "h"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: / best / }).tap();
    await page.reload();
    await expect(rollButton(page, 2)).toBeVisible();
    await playTurns(page, 13);
    await expect(gameOver(page)).toBeVisible();
    await page.getByRole("link", { name: "Review" }).tap();
    await expect(page.getByRole("heading", { name: "Decisions" })).toBeVisible();
  },
  async "/bunco"(page) {
    await page.waitForURL(/game=/);
    await page.getByRole("button", { name: "Roll", exact: true }).tap();
    await expect(page.locator("#announcer")).toContainText(/rolled \d, \d, \d\./);
  },
  async "/daily"(page) {
    await page.waitForURL(/game=daily/);
    await playTurns(page, 13);
    await expect(page.getByText(/The expert scored \d+/)).toBeVisible();
  },
  async "/online"(page) {
    await expect(page.getByRole("heading", { name: "The server isn't answering" })).toBeVisible();
  },
  async "/night"(page) {
    await page.getByLabel("Play on this screen").check();
    await page.getByRole("button", { name: "Draw the seats" }).tap();
    await expect(page.getByText("Roll for 1s")).toBeVisible();
  },
  async "/scorepad"(page) {
    await page.waitForURL(/game=/);
    await page.keyboard.type("66655");
    await box(page, "Full House").dblclick();
    await expect(cells(page, "Total")).toHaveText("25");
  },
  async "/practice"(page) {
    await expect(page.getByText("This is from one of your games.")).toBeVisible();
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("button", { name: "Next position" })).toBeVisible();
  },
  async "/advisor"(page) {
    for (const name of "61616") await page.getByRole("button", { name, exact: true }).tap();
    await expect(page.getByRole("heading", { name: "Best move Keep 6 6 6" })).toBeVisible();
  },
  async "/history"(page) {
    // The two games of Yahtzee that were finished above.
    await expect(page.getByRole("link", { name: "Review" })).toHaveCount(2);
  },
  async "/devices"(page) {
    await expect(page.getByText("Waiting, and trying again by itself.")).toBeVisible();
  },
  async "/rules"(page) {
    await expect(page.getByRole("img", { name: "1, 3, 4, 5, 6" })).toBeVisible();
  },
};

test("after one visit, every page but the rooms works with no connection", async ({
  page,
  line,
}) => {
  await visitOnce(page, line);
  expect(await reachesApi(page)).toBe(true);
  line.isCut = true;
  // What the browser happens to have kept must not stand in for what the service worker lacks.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  for (const { href } of PAGES) {
    await test.step(href, async () => {
      await page.goto(line.origin + href);
      await USES[href](page);
    });
  }
  await page.goto(line.origin);
  await expect(page.getByRole("link", { name: /^Continue/ }).first()).toBeVisible();
  await page.goto(`${line.origin}/r/ABCDEF`);
  await expect(page.getByRole("heading", { name: "The server isn't answering" })).toBeVisible();
  expect(await reachesApi(page), "an old answer from the rooms would mislead").toBe(false);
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
  await expect(page.getByRole("button", { name: / best / })).toBeVisible();
  expect(await hasWaitingRelease(page)).toBe(true);

  await page.goto(line.origin);
  await expect.poll(() => hasWaitingRelease(page)).toBe(false);
  await page.getByRole("link", { name: "Continue" }).tap();
  await expect(rollButton(page, 2)).toBeVisible();
  expect(await readDice(page)).toEqual(rolled);
});
