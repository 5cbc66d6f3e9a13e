import { readFileSync } from "node:fs";
import { loadGame } from "@rattlecup/engine";
import { DESKTOP } from "./support/browser.ts";
import { test } from "./support/devices.ts";
import { expectNoScrolling } from "./support/layout.ts";
import { box, dice, gameOver, readDice, rollButton } from "./support/play.ts";
import { button, joinAs, makeRoom, playTurn, strip } from "./support/rooms.ts";
import { expect, expectAccessible } from "./support/test.ts";

const seats = (page) => page.getByRole("list", { name: "In the room" }).getByRole("listitem");
test("two people and a watcher go from the lobby through Yahtzee to a rematch", async ({
  page: ann,
  newDevice,
}) => {
  test.slow();
  const link = await makeRoom(ann, "Ann", "Yahtzee");
  const bo = await newDevice();
  await joinAs(bo, link, "Bo");
  const watcher = await newDevice({ ...DESKTOP, isMobile: false, colorScheme: "dark" });
  await watcher.goto(link);
  await expect(seats(ann)).toHaveText(["Ann you, host", "Bo"]);
  await expect(ann.getByText("1 watching")).toBeVisible();
  await ann.getByRole("radio", { name: /^No/ }).click();
  await expect(bo.getByText(/^Rules: No/)).toBeVisible();
  await expect(button(bo, "Start the game")).toHaveCount(0);
  await expectAccessible(ann);
  await expectAccessible(watcher);

  await button(ann, "Start the game").tap();
  await expect(ann).toHaveTitle(/^Your turn/);
  await expect(strip(watcher)).toContainText("You are watching.");
  await expect(bo).toHaveTitle(/^Yahtzee/);
  await rollButton(ann, 3).tap();
  await expect(box(ann, "Chance")).toBeVisible();
  const rolled = await readDice(ann);
  await expect.poll(() => readDice(watcher)).toEqual(rolled);
  await dice(ann).nth(1).tap();
  await expect(button(ann, /Hint|Undo/)).toHaveCount(0);
  await expectNoScrolling(ann);
  await expectAccessible(ann);

  await ann.reload();
  await expect.poll(() => readDice(ann)).toEqual(rolled.with(1, `${rolled[1]} held`));
  await box(ann, "Chance").tap();
  await box(ann, "Chance").tap();
  for (let turn = 1; turn < 26; turn++) await playTurn(turn % 2 ? bo : ann);

  for (const page of [ann, bo, watcher]) {
    await expect(strip(page)).toContainText("Dice verified");
    await button(page, /of 2 here/).click();
    const own = page === watcher ? "" : ", with your own randomness mixed in";
    await expect(page.getByText(`all 26 rolls match the hash from the start${own}.`)).toBeVisible();
    await button(page, "Close").click();
  }
  await expectNoScrolling(bo);
  await expectAccessible(bo);
  const [download] = await Promise.all([bo.waitForEvent("download"), button(bo, "Download").tap()]);
  const { header } = loadGame(readFileSync(await download.path(), "utf8"));
  expect(header.config.rules).toBe("none");
  expect(header.dice.secret).toMatch(/^[0-9a-f]{64}$/);

  await button(bo, "Rematch").tap();
  await expect(seats(bo)).toHaveText(["Bo you, host", "Ann not here yet"]);
  await expect(strip(ann)).toContainText("A rematch is waiting.");
  await button(ann, "Join the rematch").tap();
  await watcher.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(seats(watcher)).toHaveText(["Bo host", "Ann"]);
  await ann.goBack();
  await button(ann, "Join the rematch").tap();
  await expect(seats(ann)).toHaveText(["Bo host", "Ann you"]);

  await ann.goto(link);
  await ann.getByRole("link", { name: "Review" }).tap();
  await expect(ann.getByText(/luck/i).first()).toBeVisible();
  await bo.goto("/history");
  await expect(bo.getByText(/Online/)).toHaveCount(1);
});

test("a silent seat goes to the computer, comes back to its player, and Bunco ends", async ({
  page: ann,
  newDevice,
}) => {
  const link = await makeRoom(ann, "Ann", "Bunco");
  const bo = await newDevice();
  await joinAs(bo, link, "Bo");
  await button(ann, "Add a computer").tap();
  await expect(seats(bo)).toHaveText(["Ann host", "Bo you", "Pip computer"]);
  await button(ann, "Start the game").tap();
  await expect(strip(bo)).toContainText("Ann has gone quiet");
  await expectNoScrolling(bo);
  await expectAccessible(bo);
  await button(bo, "Hand over").tap();
  await expect(bo).toHaveTitle(/^Your turn/);
  await expect(strip(ann)).toContainText("The computer is playing for you");
  await button(ann, "Take it back").tap();
  await expect(strip(ann)).not.toContainText("computer is playing");

  await bo.goto("/");
  await expect(bo.getByRole("link", { name: "Your turn Bunco with Ann and Pip" })).toBeVisible();
  await bo.getByRole("link", { name: /1 game is waiting for you/ }).tap();
  await expect(bo.getByLabel("Your name")).toHaveValue("Bo");
  const waiting = bo.getByRole("link", { name: /with Ann and Pip .* Your turn/ });
  await expect(waiting).toBeVisible();
  await expectAccessible(bo);
  await button(ann, "1 of 2 here").tap();
  await expect(seats(ann).nth(1)).toHaveText("Bo offline");
  await expectAccessible(ann);
  await button(ann, "Let the computer play for me").tap();
  await waiting.tap();

  const isOver = () => gameOver(bo).isVisible();
  const rollOn = () => bo.keyboard.press("Space").then(isOver);
  await expect.poll(rollOn, { intervals: [20] }).toBe(true);
  for (const page of [ann, bo]) await expect(strip(page)).toContainText("Dice verified");
  const annsRow = ann.getByRole("row", { name: /^Ann/ });
  await expect(annsRow.getByRole("img", { name: "by a stand-in" }).first()).toBeVisible();
  await bo.getByRole("link", { name: "History" }).tap();
  await expect(bo.getByText(/Online/)).toHaveCount(1);
  await expect(bo.getByText(/Ann: stand-in played \d turns/)).toBeVisible();
  await bo.goto("/online");
  await expect(bo.getByLabel("Your name")).toHaveValue("Bo");
  await expect(bo.getByText("Your games by link")).toHaveCount(0);
});

test.describe(() => {
  test.use({ allowedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test("a lost connection is said, and a move made meanwhile is played once", async ({
    page,
    context,
  }) => {
    await makeRoom(page, "Ann", "Yahtzee");
    await button(page, "Expert").tap();
    await button(page, "Start the game").tap();
    await expect(page).toHaveTitle(/^Your turn/);
    await context.setOffline(true);
    await expect(page.getByText("You're offline. Your seat is safe.")).toBeVisible();
    await expectNoScrolling(page);
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await context.setOffline(false);
    await expect(rollButton(page, 2)).toBeVisible();
    await expect(page.getByText(/offline/)).toHaveCount(0);
    await expect(strip(page)).toContainText("Your turn");
  });
});

for (const game of ["Yahtzee", "Bunco"]) {
  test(`${game} for eight with long names fits the phone, even with a silent seat`, async ({
    page,
    request,
  }) => {
    const nameOf = (seat) => `Wilhelmina Featherstonehaugh-Cholmondel${seat}`;
    const made = await request.post("/api/rooms", {
      data: { game: game.toLowerCase(), name: nameOf(0) },
    });
    const { code, token } = await made.json();
    for (let seat = 1; seat < 7; seat++) {
      await request.post(`/api/rooms/${code}/join`, { data: { name: nameOf(seat) } });
    }
    await joinAs(page, `/r/${code}`, nameOf(7));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await request.post(`/api/rooms/${code}/start`, {
      headers: { authorization: `Bearer ${token}` },
    });
    await expect(button(page, "Hand over")).toBeVisible();
    await expectNoScrolling(page);
  });
}
