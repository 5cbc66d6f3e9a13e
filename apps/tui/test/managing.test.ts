import * as fs from "node:fs";
import { join } from "node:path";
import { dailyDate, newDailyGame } from "@rattlecup/client/games/yahtzee";
import { newGame } from "@rattlecup/client/match";
import { openGame, summarize } from "@rattlecup/client/storage";
import { seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { openMenu } from "../src/features/menu/menu-screen.tsx";
import { resumeGame } from "../src/games/open-game.ts";
import { open as openDaily } from "../src/games/yahtzee/open-daily.ts";
import { open as openSetup } from "../src/games/yahtzee/yahtzee-setup.tsx";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { hosted } from "./night/nights.ts";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance, rolling, start, stock } from "./support/games.ts";
import { KEY, openScreen, VIEWPORTS } from "./support/screen.ts";

const { enter, space, down, up, escape: esc } = KEY;
const yahtzee = (id, players = ["Ann"]) =>
  newGame("yahtzee", { players }, { dice: seededDice(id), meta: { id } });
const listed = (home) => JSON.parse(rattlecup(["history", "--json"], { home }).stdout).games;

test("delete asks first, deletes nothing after a slip, and takes damaged games", async () => {
  const home = scratchFolder();
  await stock(home, ...["one", "only", "two"].map((id) => advance(yahtzee(id), 2)));
  fs.writeFileSync(join(home, "games/torn.jsonl"), "x");
  const run = (args, input = "") => rattlecup(["delete", ...args], { home, input });
  const left = () => new FileStore(home).ids().sort();

  expect([run([]).status, run(["one", "--all"]).status]).toEqual([2, 2]);
  for (const slip of ["three", "on", ""]) expect(run(["two", slip, "--yes"]).status).toBe(1);
  expect(run(["two"])).toMatchObject({ status: 1, stderr: expect.stringContaining("--yes") });
  expect(run(["two"], "\n")).toMatchObject({ status: 0, stdout: "Nothing was deleted.\n" });
  expect(left()).toHaveLength(4);

  expect(run(["tw", "two", "torn"], "Y\n")).toEqual({
    status: 0,
    stdout: "Deleted 2 games.\n",
    stderr: expect.stringMatching(/Yahtzee, round 1: Ann\n.*torn.*\nDelete 2 games\?/),
  });
  expect(left()).toEqual(["one", "only"]);
  expect(rattlecup(["complete", "--", "delete", "onl"], { home }).stdout).toMatch(/^only\b/);
  run(["--all", "--yes"]);
  expect(fs.readdirSync(join(home, "games"))).toEqual([]);
});

test("neither a failed write that is tried again nor a late review brings a game back", async () => {
  const home = scratchFolder();
  const [store, game] = [new FileStore(home), yahtzee("g")];
  fs.writeFileSync(join(home, "games"), "in the way");
  const summary = { ...summarize(game), startedAt: 0 };
  await expect(store.add(game.toRecord(), summary)).rejects.toThrow();
  fs.rmSync(join(home, "games"));
  await stock(home, game);
  rattlecup(["delete", "g", "--yes"], { home });
  store.saveAgain();
  await store.saveSummaries([summary]);
  expect([store.unsaved(), fs.readdirSync(join(home, "games"))]).toEqual([[], []]);
});

test("the history gives up, takes up, deletes and clears", async () => {
  const home = scratchFolder();
  await stock(home, advance(yahtzee("a"), 2), hosted(["Bo", "Cy", "Di", "Ed"]));
  fs.writeFileSync(join(home, "games/torn.jsonl"), "x");
  const screen = await openScreen(openHistory, { home });
  await screen.press("g");
  expect(await screen.see("Given up.")).not.toContain("Bo");
  const { id } = listed(home).find(({ isGivenUp }) => isGivenUp);
  expect((await openScreen(resumeGame(id), { home })).frame()).toContain("night was given up");
  await screen.press("u");
  await screen.see(/Bo[\s\S]*Unfinished again/);

  expect(await screen.press("d", enter, "d")).toContain("Delete this game?");
  await screen.press("n", KEY.right, "d", "y");
  expect(await screen.see("Deleted 1 game.")).not.toContain("Unreadable");
  expect(await screen.press("c")).toContain("That deletes 2 games");
  await screen.press("y");
  await screen.see("Deleted 2 games.");
  expect(screen.store.ids()).toEqual([]);
});

test.each(["yahtzee", "bunco", "scorepad"])(
  "%s is renamed, given up and taken up",
  async (kind) => {
    const screen = await start(kind, { players: ["Amm", "Bo"] }, { meta: { id: "g" } });
    expect(await screen.press("n", enter, "bo", enter)).toContain("Two players are called");
    expect(await screen.press("\u0015", "Ann", enter, "n")).toContain("Ann's turn");
    const givenUp = await screen.press("g", "r");
    expect(givenUp).toMatch(/Game over\. This game was given up/);
    expect(givenUp).not.toMatch(/Amm|review|★/);
    expect(listed(screen.home)).toMatchObject([{ isOver: true, isGivenUp: true, round: 1 }]);
    expect((await openScreen(openMenu, screen)).frame()).not.toContain("Continue");
    expect((await openScreen(openHistory, screen)).frame()).toMatch(/\[given up in round 1.*Ann 0/);
    expect(await screen.press("u")).toContain("Ann's turn");
    await screen.press("g", "p");
    await screen.see(/Bo's turn[\s\S]*Ann/);
  },
);

test("players are reordered, or roll for the first turn", async () => {
  const screen = await openScreen(openSetup);
  await screen.press(down, down, enter, "Bo", enter, down, enter, "Cy", enter);
  expect(await screen.press("mm")).toMatch(/▸ 1\. Cy.*\n.*2\. You.*\n.*3\. Bo/);
  expect(await screen.press("m")).toMatch(/1\. You.*\n.*2\. Bo.*\n.*▸ 3\. Cy/);
  const frame = await screen.press(KEY.end, up, up, enter);
  expect(frame).toContain(`1. ${/(\w+)\s+go(es)?\s+first\./.exec(frame)[1]}`);
});

test("Continue is the game last set up, and not a daily game that was only looked at", async () => {
  const home = scratchFolder();
  await stock(home, advance(yahtzee("old", ["Old"]), 2));
  await start("bunco", { players: ["New"] }, {}, { home });
  const daily = await openScreen(openDaily, { home });
  await daily.press(esc);
  await daily.see(/Continue +Bunco, round 1: New/);
});

test("the history has each player's figures, also from an earlier release's summaries", async () => {
  const home = scratchFolder();
  let pad = newGame("scorepad", { players: ["Ann", "Bo", "Cy", "Di", "Ed"] });
  pad = advance(pad.after({ type: "points", category: "yahtzee", points: 50 }));
  const summary = summarize(pad);
  const players = summary.players.map(({ feats, boxes, ...player }) => player);
  await new FileStore(home).add(pad.toRecord(), { ...summary, version: undefined, players });
  const screen = await openScreen(openHistory, { home });
  await screen.see(/real dice[\s\S]*Ann +1 +\d+ +[\d.]+ +1 of 1/);
  expect(await screen.press("p")).toMatch(/Ed +1 +\d+ +[\d.]+ +0 of 1/);
  expect(rattlecup(["history"], { home }).stdout).toMatch(/^Ann: .*won 1 of 1.*Yahtzee 100%\.$/m);
});

test.each([undefined, VIEWPORTS.narrow])(
  "a box can be taken back, and turns are recalled",
  async (viewport) => {
    const players = ["Ann", { name: "Pip", bot: "easy" }, { name: "Dot", bot: "easy" }];
    const screen = await start("yahtzee", { players }, rolling("12345".repeat(9)), { viewport });
    expect(await screen.press(space, enter)).toMatch(
      /Pip \(easy\)[\s\S]*Pip rolls in \d\. Press u/,
    );
    expect(await screen.press("u")).toContain("Enter score");
    await screen.press(enter, "s");
    await screen.see(/Pip .*40 in Large Straight[\s\S]*Dot .*40 in Large Straight/);
  },
);

test("auto-roll is still on when its game is resumed, and only in that game", async () => {
  const screen = await start("bunco", { players: ["Ann"] }, { meta: { id: "g" } });
  await screen.press("a", "q");
  await screen.ended;
  expect((await openScreen(resumeGame("g"), screen)).frame()).toContain("Auto-roll is on.");
  const other = await start("bunco", { players: ["Ann"] }, {}, screen);
  expect(other.frame()).toContain("Press Space");
});

test("the daily game shows the streak, offers yesterday's, and lists no hint", async () => {
  const home = scratchFolder();
  const yesterday = new Date(Date.parse(dailyDate()) - 86_400_000).toJSON().slice(0, 10);
  await stock(home, advance(newDailyGame(yesterday), 1));
  const screen = await openScreen(openDaily, { home });
  await screen.see("Yesterday's game is unfinished");
  for (const key of ["?", KEY.left]) expect(await screen.press(key)).not.toMatch(/hint/i);
  await screen.press("?", "o");
  await screen.see(`Daily game, ${yesterday}`);
  await screen.press(enter, (space + enter).repeat(12));
  await screen.see("o today");
  await screen.press("o");
  await screen.see("1-day streak so far.");
  expect(rattlecup(["history"], { home }).stdout).toContain(`[daily ${yesterday}]`);
});

test("a frozen journal of version 2 opens", async () => {
  const home = scratchFolder();
  fs.cpSync(join(import.meta.dirname, "samples/home-v2"), home, { recursive: true });
  const store = new FileStore(home);
  const { game } = await openGame(store, store.ids()[0]);
  expect([game.header.version, game.length, game.state.players[0].name]).toEqual([3, 4, "Anna"]);
});
