import { scriptedDice } from "@rattlecup/engine";
import { tablesOf } from "@rattlecup/engine/night";
import { expect, it } from "vitest";
import { marksIn } from "../../../src/games/night/hosting/draft.ts";
import {
  describeMarks,
  describeWin,
  dieContenders,
  newNight,
  resultFormOf,
  withScore,
} from "../../../src/games/night/index.ts";

const HEAD = { set: 1, round: 1, table: 1 };
const BLANK = ["", ""];
const START = newNight(
  { players: ["Ann", "Bo", "Cy", "Di"], realDice: true },
  { dice: scriptedDice([1, 2, 3, 4]) },
);

/** A device at the head table. Like a screen, it makes its form afresh after every change. */
function device() {
  let game = START;
  const play = (move) => {
    const outcome = game.play(move);
    if (outcome.ok) game = outcome.game;
    return outcome.refusal;
  };
  const table = () => tablesOf(game.state)[0];
  const words = () =>
    `${describeWin(game.state, table())} ${describeMarks(game.state, table())}`.trim();
  return { table, words, play, form: () => resultFormOf(HEAD, table(), play) };
}

it("records marks at once, and keeps them whatever becomes of the winner", () => {
  const { words, form } = device();
  for (const change of [1, 1, 1, -1]) form().mark("buncos", 1, change);
  expect(words()).toBe("Bo: 2 Buncos.");
  form().enter(BLANK, 1);
  form().enter(BLANK, 0);
  expect(words()).toBe("Ann and Cy won. Bo: 2 Buncos.");
  form().takeBack();
  expect(words()).toBe("Bo: 2 Buncos.");
});

it("lets scores name the winner, who stays when the scores are taken out", () => {
  const { words, form } = device();
  form().enter(withScore(["9", ""], 1, " 4２"));
  expect(words()).toBe("Bo and Di won, 42 to 9.");
  form().enter(BLANK);
  expect(words()).toBe("Bo and Di won.");
  form().enter(["15", "15"], 0);
  expect(words()).toBe("Ann and Cy won the roll-off.");
});

it("says why a result can't be entered", () => {
  const { form, table } = device();
  expect(form().enter(["0", ""], 0)).toBe("Enter both scores, or neither.");
  expect(form().enter(["21", "8"], 1)).toBe("The higher score wins the table.");
  expect(form().enter(["15", "15"])).toContain("roll off");
  expect(table().winner).toBeUndefined();
});

it("carries an old draft's marks into the record once", () => {
  const { table, words, play } = device();
  const draft = { scores: BLANK, buncos: [1, 0, 1], miniBuncos: [1] };
  for (const move of [...marksIn(HEAD, table(), draft), ...marksIn(HEAD, table(), draft)])
    play(move);
  expect(words()).toBe("Ann: 1 Bunco. Bo: 2 Buncos and 1 mini Bunco.");
});

it("asks who takes the travelling die only if several people rolled a Bunco", () => {
  const contenders = (buncos) => {
    const { state } = START.after({ type: "report", ...HEAD, winner: 0, buncos });
    return dieContenders(state, state.rounds[0]);
  };
  expect([[], [2, 2], [1, 2, 2]].map(contenders)).toEqual([[], [], [1, 2]]);
});
