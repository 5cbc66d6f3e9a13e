import { seededDice } from "@rattlecup/engine";
import { nightStandings } from "@rattlecup/engine/night";
import { expect, it } from "vitest";
import { nextMove, nightAutoplay } from "../../../src/games/night/playing/autoplay.ts";
import { simulateNight } from "../../../src/games/night/playing/simulate.ts";
import { featuredTable } from "../../../src/games/night/seats.ts";
import { fillTables, newNight } from "../../../src/games/night/setup/start.ts";
import { isComputersTurn } from "../../../src/match/autoplay.ts";

it("fills whole tables with computer players whose names are free", () => {
  expect(fillTables(["Pip"], 25)).toHaveLength(100);
  expect(new Set(fillTables(["Pip"], 25).map(({ name }) => name)).size).toBe(100);
  expect(fillTables([..."ABCDE"], 1).map(({ bot }) => bot !== undefined)).toEqual([
    ...Array(5).fill(false),
    ...Array(3).fill(true),
  ]);
});

it.each([1, 3, 10])(
  "leaves a person their own rolls, and plays a set at %i tables in minutes",
  (tables) => {
    let game = newNight(
      { players: fillTables(["You"], tables), sets: 1 },
      { dice: seededDice("a") },
    );
    let paused = 0;
    while (!game.isOver) {
      const move = nextMove(game);
      expect(isComputersTurn(game)).toBe(game.moverOf(move) > 0);
      paused += nightAutoplay.pause(game);
      game = game.after(move);
    }
    expect(paused / 60_000).toBeGreaterThan(1);
    expect(paused / 60_000).toBeLessThan(5);
  },
);

it("simulates the same night for the same seed", () => {
  const standings = (seed) =>
    nightStandings(simulateNight({ players: [..."ABCDEF"], sets: 2 }, seed));
  expect(standings("a")).toEqual(standings("a"));
  expect(standings("a")).not.toEqual(standings("b"));
  expect(standings("a").map(({ wins, losses }) => wins + losses)).toEqual(Array(6).fill(12));
});

it("shows each person's roll large when people at several tables share a screen", () => {
  let game = newNight({ players: fillTables([..."ABCDE"], 3), sets: 1 }, { dice: seededDice("a") });
  const shown = [];
  while (game.state.round === 1) {
    const move = nextMove(game);
    const isPersons = move.type === "roll" && !isComputersTurn(game);
    game = game.after(move);
    if (isPersons) shown.push(featuredTable(game.state).number === move.table);
  }
  expect(new Set(shown)).toEqual(new Set([true]));
});
