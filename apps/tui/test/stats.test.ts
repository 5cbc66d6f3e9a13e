import { newGame } from "@rattlecup/client/match";
import { CATEGORIES } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { advance, rolling, rollingFairly, stock } from "./support/games.ts";
import { KEY, openScreen } from "./support/screen.ts";

/** A game in which each player rolls their own five dice on every turn. */
function finished(players, faces: string, { dice = rollingFairly, rules = "forced" } = {}) {
  let game = newGame("yahtzee", { players, rules }, dice(faces.repeat(13)));
  for (const category of CATEGORIES) {
    for (const _ of players)
      game = game.after({ type: "roll", keep: [] }).after({ type: "score", category });
  }
  return game;
}

test("stats --json counts one player's comparable games, and reviews them first", async () => {
  const home = scratchFolder();
  const stats = (...args) => JSON.parse(rattlecup(["stats", "--json", ...args], { home }).stdout);
  expect(stats()).toEqual({
    games: 0,
    best: null,
    average: null,
    pointsLost: null,
    leftOut: 0,
    opponents: [],
  });
  await stock(
    home,
    finished(["Ann", "Bo"], "12345 22333"),
    finished(["Ann"], "22333"),
    finished(["Ann"], "66655", { dice: rolling }),
    finished(["Ann"], "66655", { rules: "none" }),
  );
  expect(stats()).toEqual({
    games: 2,
    best: 100,
    average: 82,
    pointsLost: expect.any(Number),
    leftOut: 2,
    opponents: [{ name: "Bo", wins: 1, losses: 0, ties: 0 }],
  });
  expect(stats("bo", "--variant", "yacht")).toMatchObject({ games: 0, leftOut: 1 });
  expect(rattlecup(["stats", "Cy"], { home })).toMatchObject({
    status: 1,
    stderr: 'Nobody called "Cy" has finished a game here: the players include Ann and Bo.\n',
  });
  expect(rattlecup(["history", "--csv"], { home }).stdout.trim().split("\r\n")).toHaveLength(6);
});

test("the history leads to a player's page, and a habit there to practice", async () => {
  const home = scratchFolder();
  const variant = { name: "Short", rolls: 2, lower: [{ id: "any", name: "Any", points: "sum" }] };
  await stock(
    home,
    advance(newGame("yahtzee", { players: ["Ann"], variant }, rollingFairly("66125".repeat(14)))),
  );
  const screen = await openScreen(openHistory, { home });
  await screen.press("p", KEY.enter);
  await screen.see(/It takes 10 reviewed games.*┄ .*Expert.*\d{4}-\d\d-\d\d/s);
  expect(await screen.press("t")).toMatch(/Date +Points +Average of 10/);
  expect(await screen.click("Boxes")).toMatch(/Box +Average +Perfect +Gap/);
  await screen.click("Habits");
  await screen.see("points a game");
  await screen.press(KEY.enter);
  await screen.see("What is the best move?");
  expect(rattlecup(["stats"], { home }).stdout).toMatch(/^Ann, Short\n1 game.*^Luck$.*^Habits$/ms);
});
