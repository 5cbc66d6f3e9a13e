import { scriptedDice } from "@rattlecup/engine";
import { tablesOf } from "@rattlecup/engine/night";
import { expect, it } from "vitest";
import { type Draft, withMark } from "../../../src/games/night/draft.ts";
import { dieContenders, resultFormOf } from "../../../src/games/night/result-form.ts";
import { newNight } from "../../../src/games/night/start.ts";

const HEAD = { set: 1, round: 1, table: 1 };
const START = newNight(
  { players: ["Ann", "Bo", "Cy", "Di"], realDice: true },
  { dice: scriptedDice([1, 2, 3, 4]) },
);

/** A device at the head table. Like a screen, it makes its form afresh after every change. */
function device() {
  let game = START;
  let kept: Draft | undefined;
  const keep = (draft) => {
    kept = draft;
  };
  const play = (move) => {
    const outcome = game.play(move);
    if (outcome.ok) game = outcome.game;
    return outcome.refusal;
  };
  const table = () => tablesOf(game.state)[0];
  const form = () => resultFormOf({ id: HEAD, table: table(), kept, keep, play });
  return { table, form, scored: (...scores) => ({ ...form().saved, scores }) };
}

it("keeps marks on the device until a winner is named, and then corrects at once", () => {
  const { table, form } = device();
  const markBunco = (player) => form().change(withMark(form().saved, "buncos", player, 1));
  markBunco(1);
  expect(form()).toMatchObject({ isReported: false, saved: { buncos: [1] } });
  expect(table()).toEqual(tablesOf(START.state)[0]);

  form().enter(form().saved, 1);
  expect(table()).toMatchObject({ winner: 1, buncos: [1] });
  markBunco(2);
  expect(table()).toMatchObject({ winner: 1, buncos: [1, 2] });
  expect(form()).toMatchObject({ isReported: true, saved: { buncos: [1, 2] } });
});

it("lets scores name the winner, who stays when the scores are taken out", () => {
  const { table, form, scored } = device();
  form().enter(scored("21", "8"));
  expect(table()).toMatchObject({ winner: 0, scores: [21, 8] });
  form().enter(scored("8", "21"));
  expect(table()).toMatchObject({ winner: 1, scores: [8, 21] });
  form().enter(scored("", ""));
  expect(table()).toMatchObject({ winner: 1, scores: undefined });
});

it("says why a result can't be entered", () => {
  const { form, scored } = device();
  expect(form().enter(scored("21", ""), 0)).toBe("Enter both scores, or neither.");
  expect(form().enter(scored("21", "8"), 1)).toBe("The higher score wins the table.");
  expect(form().isReported).toBe(false);
});

it("asks who takes the travelling die only if several people rolled a Bunco", () => {
  const contenders = (buncos) =>
    dieContenders(START.after({ type: "report", ...HEAD, winner: 0, buncos }).state.rounds[0]);
  expect([[], [2, 2], [1, 2, 2]].map(contenders)).toEqual([[], [], [1, 2]]);
});
