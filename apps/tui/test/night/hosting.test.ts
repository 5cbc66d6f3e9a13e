import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { standingsCsv } from "@rattlecup/client/games/night";
import { nightStandings, tablesOf } from "@rattlecup/engine/night";
import { expect, onTestFinished, test } from "vitest";
import { openSetup } from "../../src/games/night/setup/night-setup.tsx";
import { resumeGame } from "../../src/games/open-game.ts";
import { scratchFolder } from "../support/command.ts";
import { advance } from "../support/games.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { HUNDRED, hosted, namesAt, openNight, THIRTEEN } from "./nights.ts";

const { enter, tab, up, down, left, right, escape: esc, end, backspace } = KEY;
const SHIFT_TAB = "\u001b[Z";

const sheetOf = (game, name) => nightStandings(game).find((line) => line.name === name);
const seatings = (game) => game.state.rounds.map(({ tables }) => tables.map(({ seats }) => seats));

test("a round takes a key for each table and one to go on, and round 6 leads to the awards", async () => {
  const game = hosted(THIRTEEN.slice(0, 7));
  const screen = await openNight(game);
  const [a, b, c, d] = namesAt(game, 1);
  expect(screen.frame()).toMatch(RegExp(`\\[1] ${a} and ${b}.*\n.*\n.*\\[2] ${c} and ${d}`));
  expect(await screen.press(enter, "1", enter)).toContain("Roll for 1s");
  expect(await screen.press("2", enter)).toContain("Roll for 2s");
  expect(await screen.press("12\r".repeat(4), "12")).toContain("Enter see the awards");
  expect(await screen.press(enter)).toMatch(/Game over[\s\S]*Most wins/);
  expect(nightStandings(await screen.stored()).map((s) => s.wins + s.losses)).toEqual(
    Array(7).fill(6),
  );
  await screen.press("p");
  await screen.see("New night");
});

test("every Bunco counts, a ghost's goes to its partner, and the host passes the die", async () => {
  const game = hosted();
  const screen = await openNight(game);
  const [first, , third] = namesAt(game, 1);
  const [, , partner, ghost] = namesAt(game, 2);
  expect(ghost).toBe("Ghost");
  expect(await screen.press("b")).toContain("Who rolled the Bunco?");
  expect(await screen.press("1", "b1", "m3", "m2", "x2", "1", "b4", "2")).toContain(`${first} ★2`);
  let night = await screen.stored();
  expect(nightStandings(night).filter((line) => line.buncos + line.miniBuncos > 0)).toMatchObject([
    { name: first, buncos: 2, wins: 1 },
    { name: partner, buncos: 1, hasDie: true },
    { name: third, miniBuncos: 1, losses: 1 },
  ]);
  await screen.press("d");
  night = await screen.stored();
  expect(sheetOf(night, first).hasDie).toBe(true);
});

test("scores name the winner, and level ones ask for a roll-off", async () => {
  const screen = await openNight(hosted());
  expect(await screen.press("s21", enter, enter)).toContain("Enter both scores, or neither.");
  expect(await screen.press("88", backspace, enter)).toContain("won, 21 to 8.");
  expect(await screen.press("s15 15", enter)).toContain("roll off, one turn each. Who won?");
  expect(await screen.press("2")).toContain("won the roll-off.");
  expect(await screen.press(up, up, "2")).toContain("The higher score wins the table.");
  await screen.press("s", enter, enter, "2");
  expect(tablesOf((await screen.stored()).state).slice(0, 2)).toMatchObject([
    { winner: 1, scores: undefined },
    { winner: 1, scores: [15, 15], rollOff: true },
  ]);
});

test("an undo goes back to its table, so that the next key puts it right", async () => {
  const screen = await openNight(hosted());
  expect(await screen.press("11u")).toContain("Took back the result at table 2.");
  await screen.press("2");
  const winners = tablesOf((await screen.stored()).state).map(({ winner }) => winner);
  expect(winners).toEqual([0, 1, undefined, undefined]);
});

test("a wrong Bunco and a wrong winner are corrected two rounds later, and no seat changes", async () => {
  const game = hosted(THIRTEEN.slice(0, 8));
  const screen = await openNight(game);
  const [wrong, , rightful] = namesAt(game, 1);
  await screen.press("b1", "11\r11\r");
  const before = await screen.stored();
  expect(await screen.press(left, left)).toContain("Round 1 is over, but");
  expect(await screen.press("x1b32", right, right)).toContain("Roll for 3s");
  const after = await screen.stored();
  expect(sheetOf(after, wrong)).toMatchObject({ buncos: 0, wins: sheetOf(before, wrong).wins - 1 });
  expect(sheetOf(after, rightful)).toMatchObject({ buncos: 1, hasDie: true });
  expect(seatings(after)).toEqual(seatings(before));
});

test("marks at a table with no winner yet are there when the night is resumed", async () => {
  const game = hosted();
  const screen = await openNight(game);
  await screen.press("1", "b2", "q");
  await screen.ended;
  const again = await openScreen(resumeGame(game.header.meta.id), { home: screen.home });
  expect(again.frame()).toContain(`${namesAt(game, 2)[1]} ★`);
  await again.press("1");
  expect(sheetOf(await screen.stored(), namesAt(game, 2)[1])).toMatchObject({ buncos: 1, wins: 1 });
});

test("with nowhere to save, there is a warning and no mark is lost", async () => {
  const home = join(scratchFolder(), "file");
  writeFileSync(home, "");
  const screen = await openNight(hosted(), { home });
  await screen.see("isn't being saved");
  expect(await screen.press("b1", tab, SHIFT_TAB)).toContain("★");
});

test("people come late and leave early, and the night ends early only when confirmed", async () => {
  const screen = await openNight(hosted(THIRTEEN.slice(0, 4)));
  expect(await screen.press(SHIFT_TAB, down, enter)).toContain("A night needs 4 people.");
  expect(await screen.press("n", up, enter, "ann", enter)).toContain("Ann is already here");
  expect(await screen.press("a", enter)).toContain("5 people: 2 tables, with 3 ghosts.");
  expect(await screen.press(tab)).toContain("Enter change the seats");
  expect(await screen.press(enter)).toContain("anna");
  expect(await screen.press("11", SHIFT_TAB, down, enter)).toContain("Ann has left.");
  expect(await screen.press(tab, enter)).not.toMatch(/Ann\b|Ghost/);
  expect(await screen.press(SHIFT_TAB, end, enter, enter)).toContain("End the night?");
  expect(await screen.press("y", tab)).toMatch(/Game over[\s\S]*Ann \(left\)/);
  expect(await screen.press("u")).toContain("Took back the end of the night.");
});

test("a winner is taken back, and g goes to the tables that are still out", async () => {
  const screen = await openNight(hosted());
  expect(await screen.press("111", up, up, "0")).toContain(
    "Table 2 plays on. Waiting for tables 2 and 4.",
  );
  await screen.press("g", "2");
  expect(tablesOf((await screen.stored()).state).map(({ winner }) => winner)).toEqual([
    0,
    undefined,
    0,
    1,
  ]);
});

test("a corrected name and a latecomer reach the remembered group", async () => {
  const screen = await openScreen(openSetup({}));
  await screen.press(KEY.paste("Ann, Bo, Cy, Patrica"), enter);
  await screen.see("Roll for 1s");
  await screen.press("1", "n", end, enter, "Patricia", enter, "n", SHIFT_TAB, enter, "Lou", enter);
  expect(await screen.press(SHIFT_TAB, SHIFT_TAB)).toMatch(/Patricia +[01] +[01]/);
  const next = await openScreen(openSetup({}), { home: screen.home });
  expect(next.frame()).toMatch(/\[✓] Patricia.*\n.*\[ ] Lou/);
});

test("a pot is shared out, a roll-off settles a tie, and the night can be taken up again", async () => {
  const game = hosted(THIRTEEN.slice(0, 4));
  const [first] = namesAt(game, 1);
  const screen = await openNight(game);
  await screen.press("b1", "s21 9", enter, SHIFT_TAB, end, enter, "y");
  expect(await screen.press("$", "2.5", down, down, down, "50", enter)).toContain(
    "The shares add up to 110%",
  );
  const frame = await screen.press(down, "20", enter);
  expect(frame).toMatch(
    /Bunco night, \w+ \d+, 20\d\d[\s\S]*Most points[\s\S]*The pot is 10, from 4/,
  );
  expect(frame).toMatch(
    /Most Buncos.*\n.*\n.*Prize: 5.56.*\n.*Most wins.*\n.*\n.*Prize: 1.11 each/,
  );
  expect(await screen.press("t", right, enter)).toMatch(
    /Most wins, by a roll-off.*\n.*\n.*Prize: 2.22/,
  );
  expect(await screen.press("o")).toContain(`${first} ★`);
});

test("amounts are paid one to a person, without a no-show, and the night ends with who is owed", async () => {
  const game = hosted(THIRTEEN.slice(0, 4));
  const [first, second, third, absent] = namesAt(game, 1);
  const screen = await openNight(game);
  await screen.press("b1", "1", SHIFT_TAB, end, enter, "y", "x");
  await screen.press(...Array(THIRTEEN.indexOf(absent)).fill(down), enter, esc);
  await screen.see("Most Buncos");
  await screen.press("$", "6", down, "2", down, right, down, "8", down, "5", down, down, down, "3");
  expect(await screen.press(end, right)).toContain("The pot is 18. The prizes come to 16 of 16.");
  expect(await screen.press(enter)).toContain(`Prize: 5. ${first} already has a prize.`);
  const frame = await screen.press(tab);
  expect(frame).toMatch(
    new RegExp(
      `${first} +8 +Most Buncos.*\\n.*${second} +5 +Most wins.*\\n.*${third} +3 +Most losses`,
    ),
  );
  expect(frame).toContain("2 is held back for supplies.");
});

test("the export never replaces another file, and says so when it can't be written", async () => {
  const [before, folder] = [process.cwd(), scratchFolder()];
  const game = advance(hosted(["=1+1", "Bo", "Cy", "Di"]));
  const screen = await openNight(game);
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  expect(await screen.press("ee")).toMatch(/Saved as [\s\S]*v\s*\./);
  const [name, ...others] = readdirSync(folder);
  expect([readFileSync(name, "utf8"), others]).toEqual([standingsCsv(game), []]);
  writeFileSync(name, "edited");
  await screen.press("e");
  expect(readFileSync(name, "utf8")).toBe("edited");
  expect(readFileSync(name.replace(".csv", "-2.csv"), "utf8")).toContain("'=1+1");
  // Windows won't remove a folder that a process is in, so there nobody may add a file to it.
  if (process.platform === "win32") execFileSync("icacls", [folder, "/deny", "*S-1-1-0:(WD)"]);
  else rmSync(folder, { recursive: true });
  expect(await screen.press("e")).toContain("Can't write rattlecup-night-");
});

test("a hundred long and wide names fit on every page, and any table is a few keys away", async () => {
  const screen = await openNight(advance(hosted(HUNDRED, { sets: 4 }), 26));
  expect(await screen.press(tab, tab, tab)).toMatch(/and \d\d more[\s\S]*Travelling die/);
  await screen.press(tab, tab);
  for (const keys of ["t17", "b", "1", "m4", "s999 998", enter]) await screen.press(keys);
  expect(screen.frame()).toMatch(/★.*✓ won 999/);
  expect(tablesOf((await screen.stored()).state)[16].scores).toEqual([999, 998]);
  expect(await screen.press(tab, up)).toContain("86–100 of 100");
  expect(await screen.press(tab, down)).toContain("18–34 of 100");
  expect(await screen.press(tab, tab)).toContain("100 people: 25 tables.");
  expect(await screen.press(esc, "?")).toMatch(/Go to a table[\s\S]*resume` carries on/);
  expect(await screen.press(right)).toContain("night early.");
});

test("a screen reader hears the target, every table, the question and the standings", async () => {
  const game = hosted();
  const screen = await openNight(game, { isScreenReader: true });
  const [a, b, c, d] = namesAt(game, 1);
  expect(screen.frame()).toMatch(/Roll for 1s\.[\s\S]*Table 4: .* against /);
  expect(screen.frame()).toContain(`Head table, who won? 1 ${a} and ${b}, 2 ${c} and ${d}.`);
  expect(await screen.press("b")).toContain(
    `Who rolled the Bunco? 1 ${a}, 2 ${b}, 3 ${c}, 4 ${d}.`,
  );
  const frames = [await screen.press("11"), await screen.press(tab, tab), await screen.press(tab)];
  expect(frames[1]).toContain(`1. ${a}: 1 win, 0 losses, 1 Bunco, 0 mini Buncos.`);
  expect(frames[2]).toContain(`Most Buncos: ${a}, with 1.`);
  expect(frames.join("")).not.toMatch(/[█▀▄╭★]/);
});
