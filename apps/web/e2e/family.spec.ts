import { newGame } from "@rattlecup/client/match";
import {
  addPlayers,
  box,
  cells,
  gameOver,
  openGame,
  openPage,
  playTurns,
  rollButton,
} from "./support/play.ts";
import { button } from "./support/rooms.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

test("a long set-up keeps Start in view, rolls for the start, and Play again passes it on", async ({
  page,
}) => {
  await openPage(page, "/yahtzee");
  await addPlayers(page, "Grandma Jo", "Grandma Mo", "Cy", "Di", "Ed", "Flo", "Gus");
  await page.getByLabel("Name of player 1").fill("Ann");
  await expect(button(page, "Start game")).toBeInViewport({ ratio: 1 });
  await button(page, "Move player 2 up").click();
  await expect(page.getByLabel("Name of player 2")).toHaveValue("Ann");
  await button(page, "Roll for who goes first").click();
  const [first, second] = await page
    .getByRole("textbox")
    .evaluateAll((all) => all.map(({ value }) => value));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(`${first} goes first.`);
  await button(page, "Start game").click();
  await expect(page).toHaveURL(/game=/);
  for (const label of ["Gran…J", "Gran…M", `${first}'s card`]) {
    await expect(page.getByText(label).filter({ visible: true })).toHaveCount(1);
  }

  await playTurns(page, 8);
  await expect(
    page.getByRole("list", { name: "The latest turns" }).getByRole("listitem"),
  ).toHaveCount(7);
  await expect(rollButton(page, 3)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Menu").click();
  await button(page, "Give up").click();
  await button(page, "Play again").click();
  await expect(page.getByText(`${second}'s card`)).toBeVisible();
  await expect(page).toHaveURL(/game=/);
  await page.goto("/");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expect(page.getByText(`${second}'s card`)).toBeVisible();
});

test("a box can be taken back before the computer rolls, and its turn stays on show", async ({
  page,
}) => {
  const players = ["Ann", { name: "Pip", bot: "easy" }, { name: "Dot", bot: "expert" }];
  await page.clock.install();
  await openGame(page, newGame("yahtzee", { players }));
  await expect(button(page, "Dot Expert 0")).toBeVisible();
  await rollButton(page, 3).click();
  await box(page, "Chance").click();
  await expect(button(page, "Roll")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, /^Score \d+$/).click();
  await page.clock.runFor(3500);
  await expect(page.getByText("Ann's card")).toBeVisible();
  await button(page, "Undo").click();
  await expect(cells(page, "Total")).toHaveText("0");
  await page.clock.resume();

  await box(page, "Chance").dblclick();
  await button(page, "Skip ahead").click();
  await expect(
    page.getByRole("list", { name: "The latest turns" }).getByRole("listitem"),
  ).toHaveText([/^Pip \d+ in /, /^Dot \d+ in /]);
});

test("Back closes a dialog or the print view, and otherwise leaves the page", async ({ page }) => {
  await page.goto("/rules");
  await openPage(page, "/yahtzee");
  await addPlayers(page, "Bo");
  await button(page, "Start game").click();
  await expect(page).toHaveURL(/game=/);
  const address = page.url();
  for (const opener of ["Help", "Menu"]) {
    await button(page, opener).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page).toHaveURL(address);
  }
  await button(page, "Help").click();
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/rules/);
  await page.goForward();
  await expect(button(page, /^Bo/)).toBeVisible();
  await expect(page).toHaveURL(address);

  await page.goto("/night");
  await button(page, /^Print score/).click();
  await expect(button(page, "Back")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Draw the seats")).toBeVisible();
});

test("auto-roll survives a reload and Play again, and a new name is remembered", async ({
  page,
}) => {
  const isOn = () => expect(button(page, "Auto-roll")).toHaveAttribute("aria-pressed", "true");
  await openPage(page, "/bunco");
  await button(page, "Auto-roll").click();
  await openPage(page, page.url());
  await isOn();
  await button(page, "Menu").click();
  await button(page, "Give up").click();
  await button(page, "Play again").click();
  await isOn();

  await button(page, "Menu").click();
  await button(page, "Change a name").click();
  await page.getByPlaceholder("You").fill("Ann");
  await button(page, "Save").click();
  await button(page, "Menu").click();
  await button(page, "Give up").click();
  await expect(gameOver(page)).toBeVisible();
  await openPage(page, "/bunco");
  await expect(page.getByRole("rowheader", { name: "Ann" })).toBeVisible();
  await expect(button(page, "Auto-roll")).toHaveAttribute("aria-pressed", "false");
});
