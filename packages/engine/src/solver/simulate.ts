import type { DiceSource } from "../dice/source.ts";
import { quote, RattlecupError } from "../errors.ts";
import { itemAt, sum } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { Rules } from "../record/rules.ts";
import type { GameTypes } from "../record/types.ts";
import { fastDice } from "./fast-dice.ts";

/** How many games to play, and with which dice. */
export interface SimulationOptions {
  readonly games: number;
  /** The same seed gives the same games. Without one, the dice are unpredictable. */
  readonly seed?: string;
  /** Called after each game, with the number played so far. */
  readonly onProgress?: (played: number) => void;
}

/** How many solo games came out. */
export interface Simulation<LastGame> {
  readonly games: number;
  readonly mean: number;
  /** The standard deviation of these games' totals. */
  readonly sd: number;
  /** At each index, how many games ended with that total. */
  readonly counts: readonly number[];
  /** The last of the games, with its record. */
  readonly lastGame: LastGame;
}

/** How the games of one simulation are played. */
export interface Plan<Types extends GameTypes, LastGame extends Game<Types> | undefined> {
  readonly rules: Rules<Types>;
  readonly start: Types["state"];
  /** Gives a legal move. */
  choose(state: Types["state"]): Types["move"];
  /** The next game's dice, out of the simulation's stream. */
  deal(stream: DiceSource): DiceSource;
  /** A quicker way to the total that `choose` would reach with these dice, if there is one. */
  readonly quickTotal?: (dice: DiceSource) => number;
  /** Starts the last game with a record, if a record can begin at `start`. */
  record(dice: DiceSource): LastGame;
}

/** Plays solo games in constant memory. Only the last one pays for a record. */
export function simulate<Types extends GameTypes, LastGame extends Game<Types> | undefined>(
  plan: Plan<Types, LastGame>,
  { games, seed, onProgress }: SimulationOptions,
): Simulation<LastGame> {
  if (!Number.isSafeInteger(games) || games < 1) {
    const message = `The number of games is a whole number from 1 up, not ${quote(games)}.`;
    throw new RattlecupError("invalid-setup", message);
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new RattlecupError("invalid-dice", `A seed is text, not ${quote(seed)}.`);
  }
  const stream = fastDice(seed);
  const counts: number[] = [];
  let played = 0;
  const totalOf = (end: Types["state"]): number => itemAt(plan.rules.tallies(end), 0).total;
  const { quickTotal = (dice: DiceSource): number => totalOf(playOut(plan, dice)) } = plan;
  const count = (total: number): void => {
    while (counts.length <= total) counts.push(0);
    counts[total] = itemAt(counts, total) + 1;
    onProgress?.(++played);
  };

  for (let left = games; left > 1; left--) count(quickTotal(plan.deal(stream)));
  const dice = plan.deal(stream);
  let lastGame = plan.record(dice);
  while (lastGame && !lastGame.isOver) {
    lastGame = lastGame.after(plan.choose(lastGame.state)) as LastGame;
  }
  count(lastGame ? totalOf(lastGame.state) : quickTotal(dice));

  const mean = sum(counts.map((times, total) => times * total)) / games;
  const variance = sum(counts.map((times, total) => times * (total - mean) ** 2)) / games;
  return { games, mean, sd: Math.sqrt(variance), counts, lastGame };
}

function playOut<Types extends GameTypes>(
  { rules, start, choose }: Plan<Types, Game<Types> | undefined>,
  dice: DiceSource,
): Types["state"] {
  let state = start;
  while (!state.isOver) {
    const move = choose(state);
    const request = rules.diceFor(state, move);
    const faces = request && dice.roll(request.position, request.count);
    state = rules.apply(state, { move, faces });
  }
  return state;
}
