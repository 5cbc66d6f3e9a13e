import type { DiceSource } from "../dice/source.ts";
import { quote, RattlecupError } from "../errors.ts";
import { assertFields, type Fields } from "../fields.ts";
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
  /** Called after each game, with its total. */
  readonly onGame?: (total: number) => void;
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
export interface Plan<Types extends GameTypes> {
  readonly rules: Rules<Types>;
  readonly start: Types["state"];
  /** The next game's dice, out of the simulation's stream. */
  deal(stream: DiceSource): DiceSource;
  /** A quicker way to the total that the player would reach with these dice, if there is one. */
  readonly quickTotal?: (dice: DiceSource) => number;
  /** Starts a game with a record. */
  record(dice: DiceSource): Game<Types>;
}

/** Games in progress. It yields each state that needs a move, so one loop serves sync and async bots. */
export type Playing<Types extends GameTypes, Result> = Generator<
  Types["state"],
  Result,
  Types["move"]
>;

/** The fields of {@link SimulationOptions}, with what people write by mistake. */
export const SIMULATION_FIELDS: Fields = {
  games: ["count", "n", "runs"],
  seed: ["dice"],
  onProgress: ["progress"],
  onGame: [],
};

/** Checks the options of some games, and gives their stream of dice. */
export function diceFor(options: SimulationOptions, fields: Fields, leastGames = 1): DiceSource {
  assertFields(options, fields, "invalid-setup");
  const { games, seed } = options ?? {};
  if (!Number.isSafeInteger(games) || games < leastGames) {
    const message = `The number of games is a whole number from ${leastGames} up, not ${quote(games)}.`;
    throw new RattlecupError("invalid-setup", message);
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new RattlecupError("invalid-dice", `A seed is text, not ${quote(seed)}.`);
  }
  return fastDice(seed);
}

/** Plays solo games in constant memory. Only the last one is recorded, because that is slower. */
export function* simulate<Types extends GameTypes>(
  plan: Plan<Types>,
  stream: DiceSource,
  { games, onProgress, onGame }: SimulationOptions,
): Playing<Types, Simulation<Game<Types>>> {
  const counts: number[] = [];
  let played = 0;
  const count = (total: number): void => {
    while (counts.length <= total) counts.push(0);
    counts[total] = itemAt(counts, total) + 1;
    onGame?.(total);
    onProgress?.(++played);
  };

  for (let left = games; left > 1; left--) count(yield* playOut(plan, plan.deal(stream)));
  let lastGame = plan.record(plan.deal(stream));
  while (!lastGame.isOver) lastGame = lastGame.after(yield lastGame.state);
  count(itemAt(plan.rules.totals(lastGame.state), 0));

  const mean = sum(counts.map((times, total) => times * total)) / games;
  const variance = sum(counts.map((times, total) => times * (total - mean) ** 2)) / games;
  return { games, mean, sd: Math.sqrt(variance), counts, lastGame };
}

/** Plays one game with no record, for its total. */
export function* playOut<Types extends GameTypes>(
  { rules, start, quickTotal }: Plan<Types>,
  dice: DiceSource,
): Playing<Types, number> {
  if (quickTotal) return quickTotal(dice);
  let state = start;
  while (!state.isOver) {
    const move = yield state;
    const request = rules.diceFor(state, move);
    const faces = request && dice.roll(request.position ?? [], request.count);
    state = rules.apply(state, { move, faces });
  }
  return itemAt(rules.totals(state), 0);
}

/** Plays to the end, with a player who answers at once. */
export function playWith<State, Move, Result>(
  playing: Generator<State, Result, Move>,
  choose: (state: State) => Move,
): Result {
  let step = playing.next();
  while (!step.done) step = playing.next(choose(step.value));
  return step.value;
}

/** Plays to the end, with a player who answers with a promise. */
export async function playWithAsync<State, Move, Result>(
  playing: Generator<State, Result, Move>,
  choose: (state: State) => Promise<Move>,
): Promise<Result> {
  let step = playing.next();
  while (!step.done) step = playing.next(await choose(step.value));
  return step.value;
}
