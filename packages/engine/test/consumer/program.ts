// Compiled by api.test.ts and never run: each line is a promise that the types make.

import {
  type AnyGame,
  loadGame,
  restoreGame,
  scriptedDice,
  startGame,
  Yahtzee,
} from "@rattlecup/engine";
import { moveFromAdvice, type Strategy, simulateYahtzee, solve } from "@rattlecup/engine/solver";
import { cardTotals, type YahtzeeGame } from "@rattlecup/engine/yahtzee";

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
export const last: YahtzeeGame = simulateYahtzee(solver, { games: 1, bot }).lastGame;

// @ts-expect-error A game from a card has no record.
export const none: YahtzeeGame = simulateYahtzee(solver, {
  games: 1,
  card: { boxes: {} },
}).lastGame;
// @ts-expect-error A score pad has no dice to advise on.
solver.advise(startGame("scorepad", { players: ["Ann"] }).state);
