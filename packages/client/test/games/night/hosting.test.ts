import { readFileSync } from "node:fs";
import { scriptedDice } from "@rattlecup/engine";
import * as v from "valibot";
import { expect, it } from "vitest";
import { describeResultsIn, describeUndo } from "../../../src/games/night/hosting/words.ts";
import { standingsCsv } from "../../../src/games/night/results/csv.ts";
import { seatingOf } from "../../../src/games/night/seats.ts";
import { groupSchema, hostedSetup } from "../../../src/games/night/setup/group.ts";
import { newNight } from "../../../src/games/night/setup/start.ts";
import { describePlace, describeTurnout } from "../../../src/games/night/words.ts";
import { host } from "./lists.ts";

const HEAD = { set: 1, round: 1, table: 1 };

function hosted(players) {
  const dice = scriptedDice(players.map((_, index) => index + 1));
  return newNight({ players, realDice: true }, { dice });
}

it("says who sits where, and how many ghosts there are", () => {
  const { state } = hosted(["You", "Bo", "Cy", "Di", "Ed"]);
  expect(describePlace(state, seatingOf(state), 0)).toBe("You sit at the head table, with Cy.");
  expect(describePlace(state, seatingOf(state), 3)).toBe("Di sits at table 2, with a ghost.");
  expect(describeTurnout(13)).toBe("13 people: 4 tables, with 3 ghosts.");
});

it("tells a guest called Ghost from an empty seat", () => {
  const { state } = hosted(["ghost", "Bo", "Cy", "Di", "Ed"]);
  expect(describePlace(state, seatingOf(state), 3)).toBe("Di sits at table 2, with an empty seat.");
});

it("exports standings in which names stay text, and which can be next month's list", () => {
  const names = ["=1+1", "007", 'Lee, "Ann"', "Zoë"];
  const csv = standingsCsv(
    hosted(names).after({ type: "report", ...HEAD, winner: 0, buncos: [2] }),
  );
  expect(csv.split("\r\n")).toEqual([
    '\ufeff"Place","Name","Wins","Losses","Buncos","Mini Buncos","Awards"',
    '1,"Lee, ""Ann""",1,0,1,0,"Most Buncos, Most wins, Travelling die"',
    `1,"'=1+1",1,0,0,0,"Most wins"`,
    `3,"'007",0,1,0,0,"Most losses"`,
    '3,"Zoë",0,1,0,0,"Most losses"',
    "",
  ]);
  expect(host(csv).seated.toSorted()).toEqual(names.toSorted());
});

it("hosts a group that version 1 remembered", () => {
  const text = readFileSync(new URL("samples/group-v1.json", import.meta.url), "utf8");
  const { state } = newNight(hostedSetup(v.parse(groupSchema, JSON.parse(text))));
  expect(state).toMatchObject({
    sets: 2,
    rotation: "drop",
    houseRules: ["wipeout"],
    realDice: true,
  });
  expect(state.players).toHaveLength(4);
});

it("tells the host which table is missing, and what an undo takes back", () => {
  const start = hosted([..."ABCDEFGH"]);
  const game = start.after({ type: "report", ...HEAD, winner: 0 });
  expect([start, game].map(({ state }) => describeResultsIn(state))).toEqual([
    "0 of 2 results in",
    "Waiting for table 2",
  ]);
  const undone = game.after({ type: "leave", player: 1 }).undo().game;
  expect([start, undone].map(describeUndo)).toEqual([
    undefined,
    "Took back the result at table 1.",
  ]);
});
