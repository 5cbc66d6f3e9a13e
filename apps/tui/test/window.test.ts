import { newGame } from "@rattlecup/client/match";
import { seededDice } from "@rattlecup/engine";
import { describe, expect, test } from "vitest";
import { openMenu } from "../src/features/menu/menu-screen.tsx";
import { playGame } from "../src/games/open-game.ts";
import { HUNDRED, hosted, openNight, seated } from "./night/nights.ts";
import { AWKWARD_NAMES, advance, rolling, start } from "./support/games.ts";
import { KEY, openScreen, VIEWPORTS } from "./support/screen.ts";

const { narrow, wide, huge } = VIEWPORTS;
const FOUR = ["Ann", "Bo", "Cy", "Di"];
const FORTY = Array.from({ length: 40 }, (_, index) => `Guest${index + 10}`);
const yahtzeeAfter = (moves, players = FOUR) =>
  playGame({ game: advance(newGame("yahtzee", { players }, { dice: seededDice("a") }), moves) });

describe.each([wide, huge])("in $columns columns", (viewport) => {
  test("Yahtzee shows every card, and a log that follows an undo", async () => {
    const screen = await start("yahtzee", { players: FOUR }, rolling("12346 66666"), { viewport });
    const frame = await screen.press(KEY.space, KEY.end, "k", KEY.enter, KEY.space, KEY.enter);
    expect(frame).toMatch(/Ann +Bo +Cy +Di/);
    expect(frame).toMatch(/Round 1 +Bo +Yahtzee +50.*\n.*Round 1 +Ann +Chance +16/);
    expect(await screen.press("u")).not.toMatch(/Round 1 +Bo/);
  });

  test("a hosted night of forty shows every table and everyone's standing", async () => {
    const frame = (await openNight(hosted(FORTY), { viewport })).frame();
    for (const name of FORTY) expect(frame.split(name).length - 1, name).toBeGreaterThanOrEqual(2);
  });

  test("a night on the screen shows every other table", async () => {
    const frame = (await openNight(seated({ players: FORTY }), { viewport })).frame();
    expect(frame.match(/Guest\d+ & Guest\d+ +0 – 0/g)).toHaveLength(9);
  });

  test("every page of a night of a hundred awkward names fits", async () => {
    const screen = await openNight(hosted(HUNDRED), { viewport });
    for (const page of ["Seats", "Standings", "Awards", "People", "Tables"]) {
      expect(await screen.press(KEY.tab)).toContain(`▸ ${page}`);
    }
    expect(screen.frame()).toMatch(/ 25 .* – /);
  });

  test("the review lists more decisions", async () => {
    const screen = await openScreen(yahtzeeAfter(Infinity, ["Ann"]), { viewport });
    await screen.press("r");
    expect((await screen.see("Better:")).match(/Round \d+, roll/g).length).toBeGreaterThan(12);
  });
});

test("at 80 columns, a hint leaves the opponents' totals in view", async () => {
  const screen = await openScreen(yahtzeeAfter(5));
  await screen.press("h");
  expect(await screen.see("best")).toMatch(/Ann \d+ {2}Bo 0 {2}Cy 0 {2}Di 0/);
});

describe("in a narrow pane", () => {
  test("Yahtzee shows the dice, the whole card, the totals, a hint and the result", async () => {
    const screen = await openScreen(yahtzeeAfter(5), { viewport: narrow });
    expect(screen.frame()).toMatch(/Ones.*Total.*Ann \d+ {2}Bo 0/s);
    await screen.press("h");
    await screen.see(/Keep 4 4\. Plays for Fours/);
    expect(await screen.press(KEY.tab)).toMatch(/Ann +Bo +Cy +Di.*Ones.*Chance.*Total/s);
    const over = await openScreen(yahtzeeAfter(Infinity), { viewport: narrow });
    expect(over.frame()).toMatch(/Game over\. \w+ wins with/);
  });

  test("Bunco shows all of eight players", async () => {
    const screen = await start("bunco", { players: AWKWARD_NAMES }, rolling("112"), {
      viewport: narrow,
    });
    const frame = await screen.press(KEY.space);
    expect(frame).toMatch(/Ann rolled 1, 1, 2.*Round.*Alex.*Space roll/s);
  });

  test("the menu leads to a game, and the help scrolls", async () => {
    const screen = await openScreen(openMenu, { viewport: narrow });
    expect(screen.frame()).toMatch(/Yahtzee.*Colours/s);
    await screen.press(KEY.enter, KEY.enter);
    await screen.see("Round 1 of 13");
    expect(await screen.press("?", KEY.right)).not.toContain("Five alike");
    expect(await screen.press(KEY.end)).toContain("Five alike");
  });

  test("a night asks for a larger window, and takes no result blind", async () => {
    const screen = await openNight(hosted(), { viewport: narrow });
    expect(await screen.press("1")).toContain("This screen needs a window of 80×23.");
    expect((await screen.stored())?.length ?? 1).toBe(1);
  });
});
