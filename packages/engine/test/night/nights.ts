import { scriptedDice, startGame } from "../../src/index.ts";
import { range } from "../../src/lists.ts";

export const names = (count) => range(count).map((player) => `P${player}`);

/** A night whose lots seat people in the order listed, and whose dice then show these rolls. */
export function seated(count, setup = {}, rolls = []) {
  const dice = scriptedDice([...range(count).map((lot) => lot + 1), ...rolls.flat()]);
  const game = startGame("night", { players: names(count), ...setup }, { dice });
  return game.after({ type: "seat", set: 1, round: 1 });
}

export const hosted = (count, setup = {}) => seated(count, { realDice: true, ...setup });

export const tablesOf = (game) => game.state.rounds.at(-1).tables;

export const seatingOf = (game) => tablesOf(game).map(({ seats }) => seats);

/** A move about one table of the present round. */
export function report({ state: { set, round } }, table, result) {
  return { type: "report", set, round, table, ...result };
}

/** Team 0 wins at every table that has yet to report. */
export function finishRound(start) {
  let game = start;
  while (game.legalMoves()[0].type === "report") game = game.after(game.legalMoves()[0]);
  return game;
}

export function nextRound(game) {
  const finished = finishRound(game);
  return finished.after(finished.legalMoves()[0]);
}

export const codeOf = (game, move) => game.play(move).refusal?.code;
