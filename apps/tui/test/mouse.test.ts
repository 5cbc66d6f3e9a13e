import { newGame } from "@rattlecup/client/match";
import { expect, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { openMenu } from "../src/features/menu/menu-screen.tsx";
import { open as openSetup } from "../src/games/yahtzee/yahtzee-setup.tsx";
import { hosted, openNight } from "./night/nights.ts";
import { scratchFolder } from "./support/command.ts";
import { advance, rolling, start, stock } from "./support/games.ts";
import { clickOn, KEY, openScreen, VIEWPORTS } from "./support/screen.ts";

const solo = (digits, options) => start("yahtzee", { players: ["Ann"] }, rolling(digits), options);
const chosen = (frame) => frame.match(/▸ (\w[\w ]*?)(?: {2}|│)/)?.[1];

test.each(Object.entries(VIEWPORTS))(
  "a turn is played with the mouse alone: %s",
  async (_, viewport) => {
    const screen = await solo("12346 5", { viewport });
    await screen.click("Space roll");
    expect(await screen.click("  1  ")).toContain("1 HELD");
    expect(chosen(await screen.click("Chance"))).toBe("Chance");
    expect(screen.frame()).toContain("Round 1 of");
    expect(await screen.click("Chance")).toContain("Round 2 of");
    expect(screen.frame()).toMatch(/Total +16/);
  },
);

test("the first click on a box only selects it, even if the cursor is there", async () => {
  const screen = await solo("66666");
  expect(chosen(await screen.press(KEY.space))).toBe("Yahtzee");
  expect(await screen.click("▸ Yahtzee")).toContain("Round 1 of");
});

test("a double click spends one roll, holds a die and lets it go, and fills one box", async () => {
  const screen = await solo("12346 11111");
  expect(await screen.click("Space roll", 2)).toContain("2 rolls left");
  expect(await screen.click("  2  ", 2)).not.toContain("HELD");
  expect(await screen.click("  3  ", 3)).toContain("3 HELD");
  expect(await screen.click("Sixes", 3)).toMatch(/Round 2 of.*Total +6/s);
});

test.each(["yahtzee", "bunco", "scorepad"])(
  "nothing on %s's result can be clicked in the row of the game's keys",
  async (kind) => {
    const screen = await start(kind, { players: ["Ann"] });
    const keyRow = (frame) => frame.split("\n").findLastIndex((line) => line.includes("q quit"));
    const playing = keyRow(screen.frame());
    expect(keyRow(await screen.press("g"))).toBe(playing - 1);
    expect(await screen.click("p play again")).not.toContain("Game over");
  },
);

test("a click on a box that can't be used says why", async () => {
  const screen = await solo("12346 12346");
  await screen.press(KEY.space, KEY.end, "k", KEY.enter, KEY.space);
  expect(await screen.click("  Chance")).toContain("Chance is already filled.");
});

test("a double click on the menu goes one screen on, and no further", async () => {
  const screen = await openScreen(openMenu);
  await screen.click("Three dice", 2);
  expect(chosen(await screen.see("Who is playing?"))).toBe("Start the game");
});

test("a second click that slips to the next row is ignored if that row has just moved there", async () => {
  const screen = await openScreen(openSetup);
  const frame = await screen.press(KEY.end, KEY.up, KEY.up);
  const clicks = ["+ Add a computer", "Score card"].map((text) => clickOn(frame, text));
  expect(await screen.press(...clicks)).toMatch(/2\. Pip[\s\S]*▸ \+ Add a person/);
});

test("tabs are clicked, a list's rows take two clicks, and the wheel stops at the ends", async () => {
  const home = scratchFolder();
  const games = ["Ann", "Bo"].map((name) => advance(newGame("bunco", { players: [name] }), 1));
  await stock(home, advance(newGame("yahtzee", { players: ["Cy"] })), ...games);
  const screen = await openScreen(openHistory, { home });
  expect(await screen.click("Unfinished")).toMatch(/▸.*Bo/);
  expect(await screen.press(KEY.wheelDown, KEY.wheelDown)).toMatch(/▸.*Ann/);
  expect(await screen.press(KEY.wheelUp, KEY.wheelUp)).toMatch(/▸.*Bo/);
  expect(await screen.press(KEY.wheelDown.repeat(400), KEY.wheelUp)).toMatch(/▸.*Bo/);
  expect(await screen.click("Ann")).toMatch(/▸.*Ann/);
  await screen.click("Ann");
  await screen.see("Ann's turn");
});

test("a night's tables and pages are clicked", async () => {
  const screen = await openNight(hosted(), { viewport: VIEWPORTS.wide });
  await screen.press(clickOn(screen.frame(), "against"), "1");
  const { tables } = (await screen.stored()).state.rounds[0];
  expect(tables.map(({ winner }) => winner)).toEqual([undefined, undefined, undefined, 0]);
  expect(await screen.click("  Seats")).toContain("▸ Seats");
});

test("other buttons, and a report in the old form, press no key", async () => {
  const screen = await solo("12346");
  const before = screen.frame();
  expect(await screen.press("\u001b[<2;3;23M\u001b[<2;3;23m", "\u001b[M q ")).toBe(before);
});

test("j, k, Home and End move on the card, which goes round", async () => {
  const screen = await solo("12346");
  await screen.press(KEY.space);
  const moves = { [KEY.home]: "Ones", k: "Yahtzee", j: "Ones", jj: "Threes", [KEY.end]: "Yahtzee" };
  for (const [keys, box] of Object.entries(moves))
    expect(chosen(await screen.press(keys))).toBe(box);
});
