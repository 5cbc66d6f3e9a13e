import { newGame } from "@rattlecup/client/match";
import { scriptedDice } from "@rattlecup/engine";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { expectNoScrolling } from "./support/layout.ts";
import {
  addPlayers,
  box,
  cells,
  dice,
  gameOver,
  gameThatOpensAlike,
  openGame,
  openPage,
  playTurns,
  readDice,
  rollButton,
  yahtzeeAfter,
} from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

test("a whole game is one tap from the home page, and leads to another @both", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play Yahtzee" }).click();
  for (let turn = 0; turn < 13; turn++) {
    await rollButton(page, 3).click();
    const first = page.getByRole("table").getByRole("button").first();
    await first.click();
    await first.click();
  }
  await expect(gameOver(page)).toBeFocused();
  await expect(
    page.getByText(`You scored ${await cells(page, "Total").innerText()} points.`),
  ).toBeVisible();
  await expectNoScrolling(page);
  await expectAccessible(page);

  const finished = page.url();
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(rollButton(page, 3)).toBeVisible();
  await expect(page).toHaveURL((url) => url.search !== "" && url.href !== finished);
});

test("two people finish a game by keyboard alone, with their cards side by side @desktop", async ({
  page,
}) => {
  await openPage(page, "/yahtzee");
  await addPlayers(page, "Zoë");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("columnheader")).toHaveText(["Box", "You", "Zoë"], {
    useInnerText: true,
  });

  for (const key of ["Space", "2", "5"]) await page.keyboard.press(key);
  const held = (await readDice(page)).filter((die) => die.endsWith("held"));
  expect(held).toEqual([expect.stringMatching(/^Die 2/), expect.stringMatching(/^Die 5/)]);
  await page.keyboard.press("Space");
  expect(await readDice(page)).toEqual(expect.arrayContaining(held));
  await expect(page.locator("#announcer")).toContainText(/You rolled (\d, ){4}\d\. 1 roll left\./);
  await page.keyboard.press("ArrowUp");
  await expect(box(page, "Yahtzee")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toContainText(/scored \d+ in Yahtzee\. Zoë's turn\./);
  await page.keyboard.press("u");
  await expect(rollButton(page, 1)).toBeVisible();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await playTurns(page, 26);
  await expect(gameOver(page)).toBeVisible();
});

test("eight players with long names fit the screen @both", async ({ page }) => {
  await openPage(page, "/yahtzee");
  await addPlayers(page, "W".repeat(40), "🎲🎲🎲", "さくら", "<b>Bo</b>", "Zoë", "محمد", "zoë");
  await page.getByRole("button", { name: "Start game" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Two players are called");
  await expectAccessible(page);
  await page.getByLabel("Name of player 8").fill("");
  await page.getByRole("button", { name: "Start game" }).click();
  await playTurns(page, 1);
  await expectNoScrolling(page);
  await page.keyboard.press("Space");
  await expectNoScrolling(page);
  for (const button of await page.getByRole("button").all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText("<b>Bo</b>").filter({ visible: true }).first()).toBeVisible();
  await expectAccessible(page);
});

test("every legal box shows what it would score", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["66666", "sixes"], ["12334"]));
  await expect(page.getByRole("table").getByRole("button")).toHaveCount(12);
  await expect(box(page, "Small Straight")).toHaveText("30");
  await expect(box(page, "Large Straight")).toHaveText("0");
  await expect(cells(page, "Bonus")).toHaveText("30/63");
});

test("a tap holds only that one of two equal dice", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["55521"]));
  await dice(page).nth(1).tap();
  expect(await readDice(page)).toEqual([
    "Die 1: 5",
    "Die 2: 5 held",
    "Die 3: 5",
    "Die 4: 2",
    "Die 5: 1",
  ]);
});

test("a box tapped before a reroll is selected again after it, not scored", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["55521"]));
  await box(page, "Chance").tap();
  await page.getByRole("button", { name: "Roll", exact: true }).tap();
  await box(page, "Chance").tap();
  await expect(box(page, "Chance")).toHaveAttribute("aria-pressed", "true");
  await expect(cells(page, "Total")).toHaveText("0");
});

test.describe("with a mouse's own timing", () => {
  test.use({ timesTaps: true });

  test("a double click on Roll spends one roll @desktop", async ({ page }) => {
    await openPage(page, "/yahtzee");
    await rollButton(page, 3).dblclick();
    await expect(rollButton(page, 2)).toBeVisible();
  });
});

test("undo gives back the dice and the rolls, but not after the next roll", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["55521"]));
  const before = await readDice(page);
  await box(page, "Three of a Kind").dblclick();
  await expect(cells(page, "Total")).toHaveText("18");
  await page.getByRole("button", { name: "Undo" }).tap();
  expect(await readDice(page)).toEqual(before);
  await expect(rollButton(page, 2)).toBeVisible();

  await box(page, "Ones").dblclick();
  for (const key of ["Space", "u"]) await page.keyboard.press(key);
  await expect(page.getByRole("main").getByText("A roll can't be taken back.")).toBeVisible();
  await expect(cells(page, "Total")).toHaveText("1");
});

test("a joker is explained, and offers only the legal boxes", async ({ page }) => {
  await openGame(page, yahtzeeAfter(["11111", "yahtzee"], ["12356", "fours"], ["44444"]));
  await expect(page.getByText("Fours is filled, so it's a joker")).toBeVisible();
  await expect(page.getByRole("table").getByRole("button")).toHaveCount(6);
  await expectNoScrolling(page);
  await box(page, "Large Straight").dblclick();
  await expect(cells(page, "Extra Yahtzees")).toHaveText("100");
  await expect(cells(page, "Total")).toHaveText("190");
});

test("a 100 earned by the last move counts in the result", async ({ page }) => {
  const misses = CATEGORIES.slice(0, 11).map((category) => ["12246", category] as const);
  await openGame(page, yahtzeeAfter(["66666", "yahtzee"], ...misses, ["66666"]));
  await box(page, "Chance").dblclick();
  await expect(page.getByText("You scored 195 points.")).toBeVisible();
});

test("a Yahtzee is celebrated, and play goes on through it", async ({ page }) => {
  await openGame(page, gameThatOpensAlike("yahtzee", 3));
  await rollButton(page, 3).tap();
  await expect(page.locator("[data-celebration]")).toHaveText("Yahtzee!");
  await expect(box(page, "Full House")).toHaveText("0");
  await box(page, "Yahtzee").dblclick();
  await expect(cells(page, "Total")).toHaveText("50");
});

test("a tap on Roll before the script has loaded rolls once it has", async ({ page }) => {
  const tapEarly = async () => {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route("**/*.js", (route) => released.then(() => route.continue()));
    await page.goto("/yahtzee", { waitUntil: "commit" });
    await rollButton(page, 3).tap();
    release();
    await expect(page).toHaveURL(/game=/);
    await page.unrouteAll({ behavior: "wait" });
  };
  await tapEarly();
  await expect(rollButton(page, 2)).toBeVisible();

  // In a game under way, the same tap would throw away dice that the player hasn't seen yet.
  const rolled = await readDice(page);
  await tapEarly();
  await expect(rollButton(page, 2)).toBeVisible();
  expect(await readDice(page)).toEqual(rolled);
});

test("sound is off until asked for, and the keys can be switched off", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.body.setAttribute("data-heard", "");
  });
  await openPage(page, "/yahtzee");
  await playTurns(page, 1);
  await page.getByRole("button", { name: "Menu" }).tap();
  await expectAccessible(page);
  await expect(page.locator("[data-heard]")).toHaveCount(0);
  await page.getByLabel("Sound").check();
  await page.getByLabel("Keyboard shortcuts").uncheck();

  await openPage(page, "/yahtzee");
  await page.keyboard.press("Space");
  await rollButton(page, 3).tap();
  await expect(page.locator("[data-heard]")).toHaveCount(1);
});

test("a phone shows the mover's card, and another player's on request", async ({ page }) => {
  await openGame(
    page,
    newGame("yahtzee", { players: ["Ann", "Bo"] }, { dice: scriptedDice([1, 1, 1, 2, 3]) }).after({
      type: "roll",
      keep: [],
    }),
  );
  await box(page, "Ones").dblclick();
  await expect(cells(page, "Total")).toHaveText("0");
  await page.getByRole("button", { name: "Ann 3" }).tap();
  await expect(cells(page, "Total")).toHaveText("3");
  await rollButton(page, 3).tap();
  await expect(box(page, "Ones")).toBeVisible();
});

test("keys typed ahead of the card lose no turn @desktop", async ({ page }) => {
  await openPage(page, "/yahtzee");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let turn = 0; turn < 13; turn++) {
    const keys = turn % 2 ? "Space 1 Space ArrowDown Enter" : "Space Enter Enter";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  }
  await expect(gameOver(page)).toBeVisible();
});
