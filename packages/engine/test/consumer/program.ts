// Compiled by api.test.ts and never run: each line is a promise that the types make.

import {
  type AnyGame,
  defineGame,
  loadGame,
  replayGame,
  restoreGame,
  scriptedDice,
  startGame,
  Yahtzee,
} from "@rattlecup/engine";
import {
  moveFromAdvice,
  type Solver,
  type Strategy,
  simulateYahtzee,
  solve,
} from "@rattlecup/engine/solver";
import {
  type Category,
  cardTotals,
  type VariantGame,
  type YahtzeeGame,
} from "@rattlecup/engine/yahtzee";
import { z } from "zod";

const solver = await solve();
const game = startGame("yahtzee", { players: ["Ann"] });
const bot: Strategy = (state) => solver.botMove(state, "easy");

export const face: number = new Yahtzee().getADie(1);
export const total: number = cardTotals({ boxes: { ones: 3 } }).total;
export const next: YahtzeeGame[] = solver
  .advise(game.state)
  .map((advice) => game.after(moveFromAdvice(advice)));
export const loaded: AnyGame[] = [
  loadGame("", { dice: scriptedDice([]) }),
  ...[""].map(loadGame),
  ...[{}].map(restoreGame),
];
export const steps: AnyGame[] = [{}].map(replayGame).flatMap((games) => [...games]);
export const last: YahtzeeGame = simulateYahtzee(solver, { games: 1, bot }).lastGame;

export const fromCard: YahtzeeGame = simulateYahtzee(solver, {
  games: 1,
  card: { boxes: {} },
}).lastGame;
// @ts-expect-error A score pad has no dice to advise on.
solver.advise(startGame("scorepad", { players: ["Ann"] }).state);

export const box: Category | undefined = game.state.options[0]?.category;
export const sameRules: Solver = await solve(game.state.rules);
export const anyVariant: VariantGame = game;
// @ts-expect-error Yahtzee has no such box.
game.after({ type: "score", category: "onePair" });

const yatzy = startGame("yahtzee", { players: ["Ann"], variant: "yatzy" });
const yatzySolver = await solve(yatzy.state.variant);
export const pair: VariantGame = yatzy.after({ type: "score", category: "onePair" });
export const advised: VariantGame = yatzy.after(yatzySolver.botMove(yatzy.state, "expert"));
export const lastYatzy: VariantGame = simulateYahtzee(yatzySolver, { games: 1 }).lastGame;

const race = defineGame({
  kind: "race",
  optionsSchema: z.object({ goal: z.number().default(10) }),
  moveSchema: z.object({ type: z.literal("step"), by: z.number() }),
  start: ({ players, goal }) => ({ players, player: 0, left: goal, isOver: false }),
  legalMoves: () => [],
  apply: (state, { move }) => ({ ...state, left: state.left - move.by }),
  totals: ({ left }) => [-left],
});
export const left: number = startGame(race, { players: ["Ann"] }).state.left;
export const kind: "race" = loadGame("", race).after({ type: "step", by: 1 }).kind;
// @ts-expect-error Its goal is a number.
startGame(race, { players: ["Ann"], goal: "far" });
// @ts-expect-error It has no such move.
loadGame("", race).after({ type: "jump" });
