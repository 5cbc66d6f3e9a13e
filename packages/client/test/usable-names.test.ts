import { expect, test } from "vitest";
import { withUsableNames } from "../src/match/usable-names.ts";

test("a stored set-up's blank and look-alike names are replaced, and nothing else is", () => {
  const players = [
    { name: "Player 3" },
    { name: "Ann" },
    { name: "An\u200bn", bot: "easy" },
    { name: "\u2800" },
  ];
  expect(withUsableNames({ rules: "free", players })).toEqual({
    rules: "free",
    players: [
      { name: "Player 3" },
      { name: "Ann" },
      { name: "Player 4", bot: "easy" },
      { name: "Player 5" },
    ],
  });
});

test("a fault that is not in a name is left for the engine to find", () => {
  const setup = { players: [{ name: "Ann", bot: "unheard of" }, { name: "Bo" }] };
  expect(withUsableNames(setup)).toEqual(setup);
});
