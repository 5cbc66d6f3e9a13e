import { test } from "./support/devices.ts";
import { rollButton } from "./support/play.ts";
import { button, joinAs, makeRoom, playTurn, strip } from "./support/rooms.ts";
import { expect, expectAccessible } from "./support/test.ts";

test.use({ allowedErrors: /status of (401|422)/ });

async function startGame(pat, newDevice, pace = "Live") {
  const link = await makeRoom(pat, "Pat", "Yahtzee");
  await pat.getByRole("radio", { name: pace }).click();
  const dee = await newDevice();
  await joinAs(dee, link, "Dee");
  await expect(dee.getByText(`Pace: ${pace}.`)).toBeVisible();
  await button(pat, "Start the game").tap();
  await strip(dee).waitFor();
  return { link, dee };
}

test("a code carries a seat to another browser, once, and no token is ever in an address", async ({
  page: pat,
  newDevice,
}) => {
  const { dee } = await startGame(pat, newDevice, "Over days");
  await button(dee, "Menu").tap();
  await button(dee, "Your seat and the room").tap();
  await button(dee, "Play on another device").tap();
  const link = await dee.getByLabel("Link to your seat").inputValue();
  expect(link).toMatch(/\/r\/\w{6}#seat=\w{8}$/);
  const code = await dee.getByText(/^\w{6}-\w{4}-\w{4}$/).textContent();
  await expectAccessible(dee);

  const laptop = await newDevice();
  await laptop.goto("/online");
  await laptop.getByLabel("Code or link").fill(code.toLowerCase());
  await button(laptop, "Go").tap();
  await expect(strip(laptop)).toContainText("Waiting for Pat");
  await expect(laptop).toHaveURL(link.split("#")[0]);
  await expect(pat.getByText("Dee's seat is now open on another device.")).toBeVisible();
  await button(pat, "OK").tap();
  await playTurn(pat);
  await playTurn(laptop);

  const late = await newDevice();
  await late.goto(link);
  await expect(late.getByText("That code is mistyped, used up or out of date.")).toBeVisible();
  await expect(strip(late)).toContainText("You are watching");
});

test("another player lets a stand-in play for Dee while she is away, and her return ends that", async ({
  page: pat,
  newDevice,
}) => {
  const { link, dee } = await startGame(pat, newDevice);
  await button(dee, /of 2 here/).tap();
  await button(dee, "Let the computer play for me").tap();
  await expect(strip(dee)).toContainText("The computer is playing for you.");
  await dee.goto("/rules");
  const other = await newDevice();
  await other.goto(link);
  await button(other, "I have a seat").tap();
  await expectAccessible(other);
  await button(other, "I am Dee").tap();
  await expect(other.getByText("You have asked for Dee's seat.")).toBeVisible();
  await other.goto("/rules");
  await expect(pat.getByText('says "I am Dee"')).toBeVisible();
  await expect(rollButton(pat, 3)).toBeInViewport({ ratio: 1 });
  await expectAccessible(pat);
  await button(pat, "Let them play").tap();
  await other.goto(link);
  await expect(strip(other)).toContainText("Waiting for Pat");
  await playTurn(pat);
  await expect(strip(other)).toContainText("Your turn, standing in for Dee.");
  await button(other, /of 2 here/).tap();
  await expect(other.getByRole("dialog")).toContainText("you, standing in");
  await expect(button(other, /Resign|Play on another device|Let the computer/)).toHaveCount(0);
  await other.keyboard.press("Escape");

  await dee.goto("/");
  await dee.getByRole("link", { name: /^Opened on another device/ }).tap();
  await expect(dee.getByText("Another device was standing in for you.")).toBeVisible();
  await expect(other.getByText("Dee has taken the seat back.")).toBeVisible();
  await expect(strip(other)).toContainText("You are watching");
  await playTurn(dee);
});

test("the home page lists the games that wait for me first, keeps up, and lets one go", async ({
  page: pat,
  newDevice,
}) => {
  await pat.clock.install();
  const { link, dee } = await startGame(pat, newDevice, "Over days");
  await playTurn(pat);
  await makeRoom(pat, "Pat", "Bunco");
  await pat.goto("/");
  const rows = pat.getByRole("listitem");
  await expect(rows).toHaveText([/^Bunco.*Not started/, /^Yahtzee with Dee.*Dee's turn/]);
  await expect(pat.getByText("Free, with no account")).toBeVisible();
  await playTurn(dee);
  await pat.clock.runFor(10_000);
  await expect(rows).toHaveText([/^Yahtzee with Dee.*Your turn/, /^Bunco/]);
  await expectAccessible(pat);

  await button(rows.last(), /^Take room/).tap();
  await button(pat, "Undo").tap();
  await button(rows.last(), /^Take room/).tap();
  await pat.reload();
  await expect(rows).toHaveCount(1);

  await button(dee, /of 2 here/).tap();
  await button(dee, "Resign").tap();
  await button(dee, "Yes, resign").tap();
  await expect(dee.getByText("Dee resigned, so Pat wins.")).toBeVisible();
  await button(dee, "Rematch").tap();
  await expect(dee.getByText("Still missing: Pat.")).toBeVisible();
  await pat.goto(link);
  await expect(pat.getByText("Dee resigned, so Pat wins.")).toBeVisible();
  // This link waits until the finished game is stored.
  await pat.getByRole("link", { name: "History" }).tap();
  await pat.waitForURL("/history");
  await pat.goto("/");
  await pat.getByRole("link", { name: /^Rematch waiting/ }).tap();
  await button(pat, "Join the game").tap();
  await expect(dee.getByText("Still missing")).toHaveCount(0);
  await button(dee, "Start the game").tap();
  await expect(dee).toHaveTitle(/^Your turn/);
});

test("a move on a stalled connection says so within a second, and a watcher has no Auto-roll", async ({
  page,
  newDevice,
}) => {
  await page.clock.install();
  await makeRoom(page, "Ann", "Yahtzee");
  await button(page, "Start alone").tap();
  await rollButton(page, 3).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  const held = new Promise((resolve) => page.route("**/moves", resolve));
  await rollButton(page, 3).tap();
  await page.clock.runFor(900);
  await expect(button(page, "On its way…")).toBeVisible();
  await page.clock.resume();
  await (await held).continue();
  await expect(rollButton(page, 2)).toBeVisible();

  const watcher = await newDevice();
  await watcher.goto(await makeRoom(page, "Ann", "Bunco"));
  await button(page, "Start alone").tap();
  await expect(button(page, "Auto-roll")).toBeVisible();
  await strip(watcher).waitFor();
  await expect(button(watcher, "Auto-roll")).toHaveCount(0);
});
