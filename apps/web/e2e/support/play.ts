import { expect, type Locator, type Page } from "@playwright/test";
import { newGame } from "@rattlecup/client/match";
import { type Game, saveGame, scriptedDice, seededDice } from "@rattlecup/engine";
import type { Category, VariantGame } from "@rattlecup/engine/yahtzee";

/** Goes to a game's page, and waits until its game is open and stored. */
export async function openPage(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page).toHaveURL(/game=/);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

/** Gives the history page a file, as the file picker would. */
export async function chooseFile(page: Page, contents: string | Buffer): Promise<void> {
  const picking = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  const buffer = Buffer.from(contents);
  await (await picking).setFiles({ name: "game.json", mimeType: "application/json", buffer });
}

/** Goes to the history, and waits until it has been read. */
export async function openHistory(page: Page): Promise<void> {
  await page.goto("/history");
  await expect(page.getByRole("heading", { level: 2 }).first()).toBeVisible();
}

/** Brings a game into the browser through its file, and opens it. */
export async function openGame(page: Page, game: Game): Promise<void> {
  await openHistory(page);
  await chooseFile(page, saveGame(game));
  const link = page.getByRole("link", { name: "Open the game" });
  await openPage(page, (await link.getAttribute("href")) ?? "");
}

/** A solo game whose turns each took one roll. A turn without a box is left after its roll. */
export function yahtzeeAfter(...turns: (readonly [string, Category?])[]): VariantGame {
  const dice = scriptedDice(turns.flatMap(([faces]) => [...faces].map(Number)));
  let game = newGame("yahtzee", { players: ["You"] }, { dice });
  for (const [, category] of turns) {
    game = game.after({ type: "roll", keep: [] });
    if (category) game = game.after({ type: "score", category });
  }
  return game;
}

/** A new solo game with seeded dice, whose first roll will show only this face. */
export function gameThatOpensAlike(kind: "yahtzee" | "bunco", face: number): Game {
  for (let seed = 0; ; seed++) {
    const game: Game = newGame(kind, { players: ["You"] }, { dice: seededDice(String(seed)) });
    const [roll] = game.legalMoves();
    if (
      roll &&
      game
        .after(roll)
        .entries()[0]
        ?.faces?.every((one) => one === face)
    )
      return game;
  }
}

/** The Roll button, when it has this many rolls left. */
export function rollButton(page: Page, rollsLeft: number): Locator {
  return page.getByRole("button", { name: `Roll ${rollsLeft} left` });
}

/** The five dice. */
export function dice(page: Page): Locator {
  return page.getByRole("button", { name: /^Die \d/ });
}

/** Each die's label, with whether it is held. */
export function readDice(page: Page): Promise<string[]> {
  return dice(page).evaluateAll((all) =>
    all.map((die) => `${die.ariaLabel}${die.ariaPressed === "true" ? " held" : ""}`),
  );
}

/** The button of a box that the dice may go in. */
export function box(page: Page, name: string): Locator {
  return page.getByRole("button", { name: new RegExp(`^${name},`) });
}

/** The cells in view in one row of the score card. */
export function cells(page: Page, row: string): Locator {
  return page.getByRole("row", { name: new RegExp(`^${row}`) }).getByRole("cell");
}

/** Plays turns of Yahtzee by keyboard: one roll, and the first legal box. */
export async function playTurns(page: Page, turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    for (const key of ["Space", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  }
}

/** Opens the set-up of a new game from the menu, and adds people to it. */
export async function addPlayers(page: Page, ...names: string[]): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "New game" }).click();
  for (const name of names) {
    await page.getByRole("button", { name: "Add a person" }).click();
    await page.keyboard.insertText(name);
  }
}

/** The heading of the last screen. */
export function gameOver(page: Page): Locator {
  return page.getByRole("heading", { name: "Game over" });
}
