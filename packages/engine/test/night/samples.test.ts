import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadGame, saveGame, startGame } from "../../src/index.ts";
import { prizesOf } from "../../src/night/index.ts";

// A record holds no seatings, so these also pin who sits where under each rotation.
it.each(["hosted-ladder", "hosted-drop", "hosted-losers-move", "rolled"])(
  "opens a %s night that version 1 saved, with the same seats and sheets",
  (name) => {
    const read = (suffix) =>
      readFileSync(new URL(`samples/${name}-v1.${suffix}`, import.meta.url), "utf8");
    const { rounds, sheets, dieHolder } = loadGame(read("json")).state;
    const seatings = rounds.map(({ tables }) => tables.map(({ seats }) => seats));
    expect({ seatings, sheets, dieHolder }).toEqual(JSON.parse(read("expected.json")));
  },
);

it("keeps the die and the prizes of a night that went by table and seat, but not for a new one", () => {
  const read = (suffix) =>
    readFileSync(new URL(`samples/die-by-seat-v2.${suffix}`, import.meta.url), "utf8");
  const stored = loadGame(read("json"));
  for (const { state } of [stored, loadGame(saveGame(stored))]) {
    const holders = state.rounds.map(({ dieHolder }) => dieHolder);
    expect({ holders, prizes: prizesOf(state) }).toEqual(JSON.parse(read("expected.json")));
  }
  const { config } = startGame("night", stored.header.config).header;
  const anew = loadGame(JSON.stringify({ ...stored.toRecord(), config }));
  expect(anew.state.rounds.map(({ dieHolder }) => dieHolder)).toEqual([
    6,
    anew.state.rounds[1].tables[0].seats[0],
  ]);
});
