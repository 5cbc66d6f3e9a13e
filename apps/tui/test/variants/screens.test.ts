import { newGame } from "@rattlecup/client/match";
import { lastSetup } from "@rattlecup/client/settings";
import { seededDice } from "@rattlecup/engine";
import { parseVariant, VARIANTS } from "@rattlecup/engine/yahtzee";
import { describe, expect, test } from "vitest";
import { open as openHistory } from "../../src/features/history/history-screen.tsx";
import { playGame } from "../../src/games/open-game.ts";
import { openSetup } from "../../src/games/yahtzee/yahtzee-setup.tsx";
import { rattlecup, scratchFolder } from "../support/command.ts";
import { AWKWARD_NAMES, advance, rolling, start, stock } from "../support/games.ts";
import { KEY, openScreen, VIEWPORTS } from "../support/screen.ts";
import { GRANS_RULES, LARGEST, SMALLEST } from "../support/variants.ts";

const GRANS = parseVariant(GRANS_RULES);
const finished = (variant, players = ["Ann"]) =>
  advance(
    newGame(
      "yahtzee",
      { players, variant },
      { dice: { ...seededDice("cards"), origin: { kind: "secure" } } },
    ),
  );

describe.each([...Object.values(VARIANTS), GRANS, SMALLEST])("$name", (variant) => {
  test("shows every box during a turn, and an example for each in its rules", async () => {
    const screen = await start("yahtzee", { players: ["Ann", "Bo"], variant }, rolling("12346"));
    const frame = await screen.press(KEY.space);
    for (const label of ["Ones", "Total", ...variant.lower.map(({ name }) => name)])
      expect(frame).toContain(label);
    expect(frame).toContain(`Round 1 of ${variant.lower.length + 6}`);
    expect(frame.includes("Bonus at")).toBe(variant.bonus !== undefined);

    await screen.press("?");
    const pages = (await screen.press(KEY.right)) + (await screen.press(KEY.right));
    expect(pages.match(/(\d ){5}→ \d+/g)).toHaveLength(variant.lower.length);
  });
});

test.each([
  ["yahtzee", undefined],
  ["yahtzee", VIEWPORTS.narrow],
  ["scorepad", undefined],
])(
  "the largest card is whole in %s for eight players, in a window of %j",
  async (kind, viewport) => {
    const setup = { players: AWKWARD_NAMES, variant: LARGEST };
    const screen = await start(kind, setup, kind === "yahtzee" ? rolling("12346") : {}, {
      viewport,
    });
    const frame = await screen.press(kind === "yahtzee" ? KEY.space : "12346");
    for (const label of ["Ones", "山田", "<b>Bold</b>", "=1+1", "Box 9", "0/105"])
      expect(frame).toContain(label);
    expect(frame.match(/ \+2000/g)).toHaveLength(5);
    expect(frame).toMatch(/Total +0/);
  },
);

test("hints and the review follow the card", async () => {
  const screen = await start("yahtzee", { players: ["Ann"], variant: GRANS }, rolling("66666"));
  expect(await screen.press(KEY.space, "h")).toContain("3 rolls left ■■■□");
  await screen.see(/Score 80 in The Big One +best/);

  const over = await openScreen(playGame({ game: finished(GRANS) }));
  await over.press("r");
  await over.see("par 219.3");
});

test("the score pad takes any points that the card allows", async () => {
  const screen = await start("scorepad", { players: ["Ann"], variant: LARGEST });
  await screen.press(KEY.down.repeat(6), KEY.enter, "2000");
  expect(await screen.press(KEY.enter)).toMatch(/Total +2000/);
});

test.each([
  ["yahtzee", "Yahtzee"],
  ["scorepad", "Yatzy"],
])("after a game of Yatzy, the menu's %s opens with its players and %s", async (kind, card) => {
  const screen = await openScreen((services) => {
    services.settings.set(lastSetup(kind), { players: [{ name: "Gran" }], variant: "yatzy" });
    return openSetup(kind)(services);
  });
  expect(await screen.see(`‹ ${card} ›`)).toContain("Gran");
});

test("the history reaches the pages that don't fit on one row", async () => {
  const home = scratchFolder();
  await stock(home, ...[...Object.values(VARIANTS), GRANS, SMALLEST].map((one) => finished(one)));
  const screen = await openScreen(openHistory, { home });
  expect(screen.frame()).not.toContain("Bunco");
  expect(await screen.click("›")).toMatch(/‹ +\[.+\].* Bunco/);
});

test("the history keeps each card's figures apart", async () => {
  const home = scratchFolder();
  await stock(home, finished("yahtzee"), finished("yacht"), finished("yacht"));
  const screen = await openScreen(openHistory, { home });
  await screen.see(/Ann +1 +\d+ +[\d.]+ /);
  await screen.click("Yacht");
  await screen.see(/Ann +2 +\d+ +[\d.]+ /);

  expect(rattlecup(["history"], { home }).stdout).toMatch(
    /^Yahtzee$.*: 1 game.*^Yacht$.*: 2 games/ms,
  );
  const { games } = JSON.parse(rattlecup(["history", "--json"], { home }).stdout);
  expect(games.map(({ variant }) => variant?.name)).toEqual(["Yacht", "Yacht", undefined]);
});
