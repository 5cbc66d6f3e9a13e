import { readFileSync } from "node:fs";
import { chromiumOptions } from "./support/browser.ts";
import { test } from "./support/devices.ts";
import { button, joinAs, makeRoom, playTurn, strip } from "./support/rooms.ts";
import { expect, expectAccessible } from "./support/test.ts";

// Any name but localhost makes plain HTTP an insecure context, as on a home network.
const LAPTOP = "laptop.test";
const { args, ...launch } = chromiumOptions();
const toLoopback = [`--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`, "--no-proxy-server"];
test.use({
  launchOptions: { ...launch, args: [...args, ...toLoopback] },
  allowedErrors: /status of (404|422|503)/,
});

const linkField = (page) => page.getByLabel("Link to this room");
const alert = (page) => page.getByRole("main").getByRole("alert");

test("a localhost link is mended, and the game is played over plain HTTP", async ({
  page: host,
  newDevice,
}) => {
  const local = await makeRoom(host, "Ann", "Yahtzee");
  await expect(alert(host)).toContainText("says localhost, so it works only on this computer");
  await host.getByLabel("network address").fill(LAPTOP);
  const link = local.replace("localhost", LAPTOP);
  await expect(linkField(host)).toHaveValue(link);
  await expect(host.getByRole("img", { name: `QR code for ${link}` })).toBeVisible();
  await expect(alert(host)).toHaveCount(0);

  const phone = await newDevice();
  await joinAs(phone, link, "Bo");
  expect(await phone.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await button(phone, "Copy link").tap();
  await expect(phone.getByText("Copied.")).toBeVisible();
  await host.context().grantPermissions(["clipboard-read"]);
  expect(await host.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await button(host, "Leave").tap();
  await button(phone, "Start alone").tap();
  for (let turn = 0; turn < 13; turn++) await playTurn(phone);
  await expect(strip(phone)).toContainText("Dice verified");
  await phone.getByRole("link", { name: "History" }).tap();
  await expect(phone.getByText(/Online/)).toHaveCount(1);
});

test("a wrong code, a taken name and a full room each get a sentence", async ({
  page,
  request,
}) => {
  const made = await request.post("/api/rooms", { data: { game: "bunco", name: "<b>Ann</b>" } });
  const { code } = await made.json();
  await page.goto("/r/oops");
  await expect(page.getByText("That is not a room's link or code.")).toBeVisible();
  await page.goto("/r/ZZZZZZ");
  await expect(page.getByText("It may be mistyped, or have expired.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Make or join a room" }).tap();
  await page.waitForLoadState();
  await page.getByLabel("Code or link").fill("abc");
  await button(page, "Go").tap();
  await expect(alert(page)).toContainText("A code has 6 characters");
  await page.getByLabel("Code or link").fill(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await button(page, "Go").tap();
  await expect(page.getByText("You are invited to <b>Ann</b>'s room.")).toBeVisible();
  await page.getByLabel("Your name").fill("<B>ann</B>");
  await button(page, "Join the game").tap();
  await expect(alert(page)).toContainText("has joined already");

  for (const name of "BCDEFGH") await request.post(`/api/rooms/${code}/join`, { data: { name } });
  await expect(page.getByText("All 8 seats are taken. Stay on this page to watch")).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  await expectAccessible(page);
});

test("rooms that are down say so, keep the seat, and open when they are back", async ({ page }) => {
  const link = await makeRoom(page, "Ann", "Bunco");
  const error = { code: "unavailable", message: "Rooms are unavailable for the moment." };
  await page.route("**/api/rooms**", (route) => route.fulfill({ status: 503, json: { error } }));
  await page.goto("/online");
  await expect(page.getByRole("link", { name: /Out of reach just now/ })).toBeVisible();
  await button(page, "Make a room").tap();
  await expect(alert(page)).toHaveText(error.message);
  await page.goto(link);
  await expect(alert(page)).toHaveText(`${error.message} Your seat is safe. Trying again…`);
  await expectAccessible(page);
  await page.unrouteAll();
  await expect(button(page, "Start alone")).toBeVisible();
});

test("a second tab shares the seat, and blocked storage still gives one", async ({
  page,
  context,
  newDevice,
}) => {
  const host = await newDevice();
  await host.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  const link = await makeRoom(host, "Ann", "Bunco");
  await expect(host.getByText("don't reload or close this page")).toBeVisible();

  const secondTab = await context.newPage();
  await secondTab.goto(link);
  await expect(button(secondTab, "Join the game")).toBeVisible();
  await joinAs(page, link, "Bo");
  await expect(secondTab.getByText("Bo you")).toBeVisible();
  await button(host, "Remove Bo").tap();
  await expect(page.getByText("The host has removed you from this room.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("The host has removed you from this room.")).toBeVisible();
  await expect(button(page, "Join the game")).toHaveCount(0);
  await button(host, "Let Bo back in").tap();
  await expect(page.getByLabel("Your name")).toHaveValue("Bo");
});

test("a seat stored by the first release is still offered, until its room has expired", async ({
  page,
}) => {
  const stored = JSON.parse(readFileSync(new URL("samples/seat-v1.json", import.meta.url), "utf8"));
  await page.goto("/rules");
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.route("**/mine", (route) => route.fulfill({ status: 503 }));
  await page.goto("/");
  await page.getByRole("link", { name: "Yahtzee KTB4XW Out of reach just now" }).tap();
  await expect(page.getByRole("heading", { name: "This room can't be opened" })).toBeVisible();
  // The server may only have the wrong database, so the seat is hidden and its token is kept.
  const key = "rattlecup:1:seat:KTB4XW";
  await expect
    .poll(() => page.evaluate((key) => JSON.parse(localStorage[key]), key))
    .toMatchObject({ token: JSON.parse(stored[key]).token, goneAt: expect.any(Number) });
  await page.goto("/online");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
  await expect(page.getByText("KTB4XW")).toHaveCount(0);
});
