import { newGame } from "@rattlecup/client/match";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { fingerOn, middle } from "./support/finger.ts";
import {
  box,
  cells,
  gameOver,
  openGame,
  openHistory,
  openPage,
  playTurns,
  readDice,
  rollButton,
  yahtzeeAfter,
} from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { expect, test } from "./support/test.ts";

test.use({ timesTaps: true });

const dialog = (page, name) => page.getByRole("dialog", { name });
const link = (page, name) => page.getByRole("link", { name }).first();
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("Roll counts once, fast taps on one die count twice, and a key never waits", async ({
  page,
}) => {
  const { tap } = await fingerOn(page);
  await openPage(page, "/yahtzee");
  const roll = await middle(rollButton(page, 3));
  for (const after of [undefined, 150]) await tap(roll, after);
  await expect(rollButton(page, 2)).toBeVisible();
  const die = await middle(button(page, /^Die 1/));
  for (const after of [undefined, 150, 150]) expect(await tap(die, after)).toBeDefined();
  expect((await readDice(page))[0]).toContain("held");
  for (const after of [undefined, 150]) await tap(roll, after);
  await page.keyboard.press("Enter");
  await expect(button(page, "Pick a box")).toBeVisible();
});

test("through the home page, a game of Yahtzee and its dialogs", async ({ page }) => {
  const { tap, doubleTap } = await fingerOn(page);
  await page.goto("/");
  await doubleTap(link(page, /Play Yahtzee/), page.locator("[aria-busy=false]"));
  await expect(box(page, "Ones")).toHaveCount(0);
  await doubleTap(button(page, "Help"), dialog(page, "How to play"));
  await doubleTap(button(page, "Close"), rollButton(page, 3));
  const covered = await middle(button(page, "Help"));
  await doubleTap(button(page, "Menu"), dialog(page, "Menu"));
  await tap(covered);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await doubleTap(button(page, /Play with friends/), dialog(page, "New game"));
  await doubleTap(button(page, "Add a computer"), button(page, "Remove player 2"));
  await doubleTap(button(page, "Add a person"), button(page, "Remove player 3"));
  await doubleTap(button(page, "Move player 3 up"), page.getByLabel("Level of player 3"));
  await doubleTap(button(page, "Remove player 2"), page.getByLabel("Level of player 2"));
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await doubleTap(button(page, "Start game"), page.getByText("Your card"));
  await expect(rollButton(page, 3)).toBeVisible();

  await openGame(page, yahtzeeAfter(["23456"]));
  await doubleTap(button(page, "Hint"), button(page, /^Score 40 in Large Straight/));
  await doubleTap(button(page, /^Score 40 in Large Straight/), button(page, "Score 40"));
  await doubleTap(button(page, "Score 40"), rollButton(page, 3));
  await expect(cells(page, "Total")).toHaveText("40");
  await doubleTap(button(page, "Menu"), dialog(page, "Menu"));
  await doubleTap(button(page, "Change a name"), dialog(page, "Players"));
  await doubleTap(button(page, "Save"), rollButton(page, 3));
  await doubleTap(button(page, "Menu"), dialog(page, "Menu"));
  await doubleTap(button(page, "Give up"), gameOver(page));
  await doubleTap(button(page, "Carry on"), rollButton(page, 3));
});

test("through the score pad and its dialogs", async ({ page }) => {
  const { tap, doubleTap } = await fingerOn(page);
  await openPage(page, "/scorepad");
  const write = async (name, points, effect) => {
    await doubleTap(box(page, name), page.getByRole("dialog"));
    await doubleTap(button(page, points), effect);
  };
  await write("Ones", "0", page.getByText("0 in Ones"));
  await write("Yahtzee", "50", page.getByText("50 in Yahtzee"));
  await write("Fours", "12", page.getByText("12 in Fours"));
  await write("Full House", "25", page.getByText("Were the dice five alike?"));
  await doubleTap(button(page, "No"), page.getByText("25 in Full House"));
  await write("Yahtzee", "50", button(page, "Five 6s"));
  await doubleTap(button(page, "Five 6s"), button(page, "30 + 100 in Sixes"));
  await doubleTap(button(page, "30 + 100 in Sixes"), page.getByText("30 in Sixes, plus"));

  // Fast taps on one key count, and so do those on the key beside it.
  const [two, three] = [
    await middle(button(page, "Enter a 2")),
    await middle(button(page, "Enter a 3")),
  ];
  await tap(two);
  for (const key of [two, two, three, three]) await tap(key, 100);
  await doubleTap(button(page, "Hint"), dialog(page, "How many rolls are left?"));
  await doubleTap(button(page, "None"), page.getByRole("region", { name: "Hint" }));
  await doubleTap(button(page, "Close the hint"), button(page, /^Entered 2, 2, 2, 3, 3/));
  const twos = await middle(box(page, "Twos"));
  for (const after of [undefined, 150, 150]) await tap(twos, after);
  await expect(cells(page, "Total")).toHaveText("223");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await doubleTap(button(page, "Undo"), page.getByText("Undone: 6 in Twos."));
  await doubleTap(button(page, "Redo"), page.getByText("You scored 6 in Twos."));
  await expect(cells(page, "Total")).toHaveText("223");
});

test("tapping on through the end of quick Bunco stops at the result, at any pace", async ({
  page,
}) => {
  const { tap } = await fingerOn(page);
  await openGame(page, newGame("bunco", { players: ["Ann"] }));
  const roll = await middle(button(page, "Roll"));
  while (!(await gameOver(page).isVisible())) await tap(roll, 650);
  for (const after of [170, 500, 800, 5000]) expect(await tap(roll, after)).toBeUndefined();
  await expect(gameOver(page)).toBeVisible();
});

test("through a room's lobby and its game", async ({ page }) => {
  const { doubleTap } = await fingerOn(page);
  const seats = page.getByRole("list", { name: "In the room" }).getByRole("listitem");
  await page.goto("/online");
  await page.getByLabel("Your name").fill("Ann");
  await doubleTap(button(page, "Make a room"), button(page, "Start alone"));
  await doubleTap(button(page, "Easy"), button(page, "Remove Pip"));
  await doubleTap(button(page, "Expert"), button(page, "Remove Dot"));
  await doubleTap(button(page, "Medium"), button(page, "Remove Ace"));
  await doubleTap(button(page, "Remove Pip"), seats.nth(1).getByText("Dot"));
  await expect(seats).toHaveText([/Ann/, /Dot/, /Ace/]);
  await doubleTap(button(page, "Start the game"), rollButton(page, 3));
  await doubleTap(button(page, "1 of 1 here"), dialog(page, "Who is here"));
  await doubleTap(button(page, "Close"), rollButton(page, 3));
  await doubleTap(rollButton(page, 3), rollButton(page, 2));
});

test("through a hosted night", async ({ page }) => {
  const { tap, doubleTap } = await fingerOn(page);
  await page.goto("/night");
  await page.getByLabel("Who is coming?").fill("Ann\nBo\nCy\nDi\nEd");
  await doubleTap(button(page, "Draw the seats"), heading(page, "Head table"));
  for (const mark of ["Bunco", "mini Bunco"]) {
    const add = button(page, `Add a ${mark} for Ann`);
    await doubleTap(add, page.getByText(`Ann: 1 ${mark}`, { exact: true }));
    const another = await middle(add);
    for (const after of [450, 150]) await tap(another, after);
    await expect(page.getByText(`Ann: 2 ${mark}s`, { exact: true })).toBeVisible();
  }
  const won = button(page, /they won$/);
  await doubleTap(won.first(), button(page, /Waiting for table 2/));
  await doubleTap(won.last(), button(page, /round 2/i));
  await doubleTap(button(page, /round 2/i), button(page, "0 of 2 results in"));
  await doubleTap(button(page, "People"), button(page, "Ann is leaving"));
  await doubleTap(button(page, "Ann is leaving"), button(page, "Ann is back"));
  await doubleTap(button(page, "Bo is leaving"), dialog(page, "End the night?"));
  await doubleTap(button(page, "Play on"), button(page, "Bo is leaving"));
  await doubleTap(button(page, "Seats"), button(page, /^Print score/));
  await doubleTap(button(page, /^Print score/), button(page, "Back"));
  await doubleTap(button(page, "Back"), button(page, "Standings"));
  await doubleTap(button(page, "Standings"), button(page, "End the night early"));
  await doubleTap(button(page, "End the night early"), dialog(page, "End the night?"));
  await doubleTap(button(page, "End it now"), heading(page, "The awards"));
  await doubleTap(button(page, "Play for a pot"), dialog(page, "Prizes"));
  await doubleTap(button(page, "Save"), button(page, "Play for a pot"));
  await doubleTap(button(page, "Take the night up again"), button(page, "People"));
  await doubleTap(button(page, "People"), button(page, "Rename Bo"));
  await doubleTap(button(page, "Rename Bo"), dialog(page, "Correct a name"));
  await doubleTap(button(page, "Save"), button(page, "Bo is leaving"));
});

test("double taps in practice and the advisor neither skip an answer nor undo a Clear", async ({
  page,
}) => {
  const { doubleTap } = await fingerOn(page);
  await page.goto("/practice");
  await doubleTap(button(page, "Roll all five"), button(page, "Next position"));
  await doubleTap(button(page, "Next position"), page.getByText("No rolls left."));
  await expect(page.getByText("0 of 1 right")).toBeVisible();

  await page.goto("/advisor?card=sixes=24");
  await button(page, "Clear").scrollIntoViewIfNeeded();
  await doubleTap(button(page, "Clear"), button(page, "Undo clear"));
});

test("through a review and the history", async ({ page }) => {
  const { doubleTap } = await fingerOn(page);
  await openPage(page, "/yahtzee");
  await playTurns(page, 1);
  await expect(page.getByText("Round 2 of 13")).toBeVisible();
  await openGame(page, yahtzeeAfter(...CATEGORIES.map((category) => ["12246", category] as const)));
  await doubleTap(link(page, "Review"), page.getByRole("heading", { name: /^You scored/ }));
  await doubleTap(page.getByText("As played"), page.getByRole("heading", { name: /^Round 1,/ }));

  await openHistory(page);
  await doubleTap(button(page, "Give up"), button(page, "Undo"));
  await doubleTap(button(page, "Undo"), button(page, "Give up"));
  await doubleTap(button(page, "Delete").first(), button(page, "Undo"));
  await doubleTap(button(page, "Undo"), button(page, "Give up"));
  await doubleTap(button(page, "Clear the history"), button(page, "Delete 2 games"));
  await doubleTap(button(page, "Delete 2 games"), page.getByText("No finished games yet"));
});
