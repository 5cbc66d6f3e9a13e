import { newGame } from "@rattlecup/client/match";
import { seededDice } from "@rattlecup/engine";
import { expect, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { openMenu } from "../src/features/menu/menu-screen.tsx";
import { openPractice } from "../src/features/practice/practice-screen.tsx";
import { playGame } from "../src/games/open-game.ts";
import { open as openDaily } from "../src/games/yahtzee/open-daily.ts";
import { scratchFolder } from "./support/command.ts";
import { advance, rolling, start, stock } from "./support/games.ts";
import { KEY, openScreen } from "./support/screen.ts";

const { space, enter } = KEY;
const finished = (players) => advance(newGame("yahtzee", { players }, { dice: seededDice("r") }));
const summaries = async ({ store }) => (await store.list()).summaries;

test("a hint names the best move and the costs, sets it up, and marks the game", async () => {
  const screen = await start("yahtzee", { players: ["Ann"] }, rolling("61626 66"));
  expect(await screen.press("h")).toContain("Roll first");
  expect(await summaries(screen)).toMatchObject([{ hinted: false }]);
  expect(await screen.press(space, "h", "2")).toMatch(/2 HELD[\s\S]*The coach is thinking/);
  const hint = await screen.see(/Keep 6 6 6 +best.*\n.*Plays for Sixes: \d+%[\s\S]*costs \d/);
  expect(hint).toMatch(/Press h again to hold[\s\S]*Score 18 in Sixes[\s\S]*perfect play averages/);
  expect(await screen.press("h")).toMatch(
    /1 HELD +2 +3 HELD +4 +5 HELD[\s\S]*roll the other two dice/,
  );
  expect(await screen.press(space)).not.toContain("best");
  expect(await summaries(screen)).toMatchObject([{ hinted: true }]);
});

test("a whole game against a computer, skipping its turns", async () => {
  const screen = await start("yahtzee", { players: ["Ann", { name: "Pip", bot: "expert" }] });
  for (let round = 1; round <= 13; round++) {
    await screen.see(`Round ${round} of 13`);
    expect(await screen.press(space, enter)).toContain("Pip rolls in");
    await screen.press("s");
  }
  await screen.see(/Game over[\s\S]*The dice (gave|took)/);
});

test("the review adds up, and lists each player's costliest decisions first", async () => {
  const screen = await openScreen(playGame({ game: finished(["Ann", "Bo"]) }));
  await screen.press("r");
  const frame = (await screen.see("Ann scored")).replaceAll("−", "-");
  const [, score, par, luck, lost] = /scored (\d+): par (\S+), luck (\S+), points lost (\S+)/
    .exec(frame)
    .map(Number);
  expect(par + luck - lost).toBeCloseTo(score, 6);
  const costs = [...frame.matchAll(/(?:Blunder|Mistake) +-([\d.]+) /g)].map(([, cost]) =>
    Number(cost),
  );
  expect(costs).toHaveLength(4);
  expect(frame.match(/Blunder +-[\d.]+%/g)).toHaveLength(4);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(frame).toMatch(/Better: .*Expected final score/);
  expect(await screen.press(KEY.right)).toContain("Bo scored");
  expect(await screen.press("r")).toContain("Game over");
});

test("the review steps through the game with reasons and the card, and charts the chances", async () => {
  const screen = await openScreen(playGame({ game: finished(["Ann", "Bo"]) }));
  await screen.press("r");
  await screen.see("Ann scored");
  await screen.press("o", enter);
  expect(await screen.see(/played.*\n.*(Plays for|A sure|A later turn|It )/)).toMatch(
    /Round 1, roll 1[\s\S]*Total +0/,
  );
  expect(await screen.press(KEY.end)).toContain("Round 13");
  await screen.press("c");
  expect(await screen.see("The turning point was")).toMatch(
    /\n +Ann[\s\S]*█[\s\S]*\n +Bo[\s\S]*█[\s\S]*▲[\s\S]*A tie counts as a share/,
  );
  await screen.press(KEY.escape);
  await screen.see("Ann scored");
});

test("the chances of winning are off until c is pressed, and then stay on", async () => {
  const screen = await start("yahtzee", { players: ["Ann", { name: "Pip", bot: "champion" }] });
  expect(screen.frame()).not.toContain("To win");
  await screen.press("c");
  await screen.see("To win: Ann 50%  Pip (champion) 50%");
  const next = await openScreen(
    playGame({ game: newGame("yahtzee", { players: ["Cy", "Di"] }) }),
    screen,
  );
  await next.see("To win: Cy 50%  Di 50%");
});

test("practice asks one's own worst mistake, grades the answer and remembers it", async () => {
  const home = scratchFolder();
  await stock(home, finished(["Ann"]));
  const screen = await openScreen(openPractice({}), { home });
  const question = await screen.see("This is from one of your games");
  expect(question).toMatch(/What cost you most in your last game:[\s\S]*points a game/);
  expect(question).not.toMatch(/ best +[▌│]/);
  expect(await screen.press(enter, enter)).toMatch(
    /of 1 right[\s\S]*You: Score[\s\S]*In your game you chose/,
  );
  await screen.press("n");
  await screen.see("What is the best move?");
  await (await openScreen(openPractice({}), { home })).see(/Practice: Ann.*of 1 right/);
});

test("practice adds a person, remembers who it was, and has the menu count what is due", async () => {
  const home = scratchFolder();
  await stock(home, finished(["Ann"]));
  const screen = await openScreen(openPractice({ name: "ann", habit: "held-too-few" }), { home });
  await screen.see(/Practice: Ann[\s\S]*Only: Holding too few dice/);
  expect(await screen.press("p")).toMatch(/Ann +none due today[\s\S]*Add someone/);
  await screen.press(KEY.down, enter, "Bo", enter);
  await screen.see(/Practice: Bo[\s\S]*The obvious move is wrong/);
  expect(await screen.press(enter)).toContain("0 of 1 right · 1 due today");
  await (await openScreen(openMenu, { home })).see(/Practice +1 position due for Bo/);
  await (await openScreen(openPractice({}), { home })).see(/Practice: Bo[\s\S]*You missed this/);
});

test("the history works out the points lost in games that came from elsewhere", async () => {
  const home = scratchFolder();
  await stock(home, finished(["Ann"]));
  const screen = await openScreen(openHistory, { home });
  const [, lost] = /\((\S+) lost\)/.exec(await screen.see("lost)"));
  expect((await summaries(screen))[0].players[0].lost).toBeCloseTo(Number(lost), 1);
});

test("the daily game has no hints, meets the expert, and is played once", async () => {
  const screen = await openScreen(openDaily);
  expect(await screen.press(space, "h")).toContain("The daily game has no hints.");
  await screen.press(enter, (space + enter).repeat(12));
  expect(await screen.see("The expert scored")).toMatch(/1-day[\s\S]*Rattlecup daily \d{4}-/);
  expect((await openScreen(openDaily, screen)).frame()).toContain("Game over");
});
