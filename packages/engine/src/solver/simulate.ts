import { type BuncoGame, buncoRules } from "../bunco/rules.ts";
import type { DiceSource } from "../dice/source.ts";
import { quote, RattlecupError } from "../errors.ts";
import { type GameKind, type GameKinds, startGame } from "../games.ts";
import { itemAt, sum } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { BotLevel, Player } from "../record/players.ts";
import type { Rules } from "../record/rules.ts";
import { type YahtzeeGame, yahtzeeRules } from "../yahtzee/rules.ts";
import { fastDice } from "./fast-dice.ts";
import type { Solver } from "./solver.ts";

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
  readonly lastGame: LastGame;
}

/** Lets a computer play solo Yahtzee, in constant memory. It is the expert by default. */
export function simulateYahtzee(
  solver: Solver,
  { bot = "expert", ...options }: SimulationOptions & { readonly bot?: BotLevel },
): Simulation<YahtzeeGame> {
  const setup = { players: [computer(bot)], rules: solver.rules };
  return simulate<"yahtzee">(yahtzeeRules, setup, (state) => solver.botMove(state, bot), options);
}

/** Plays solo quick Bunco, in constant memory. */
export function simulateBunco(options: SimulationOptions): Simulation<BuncoGame> {
  const choose: Chooser<"bunco"> = (state) => itemAt(buncoRules.legalMoves(state), 0);
  return simulate<"bunco">(buncoRules, { players: [computer("expert")] }, choose, options);
}

type Chooser<Kind extends GameKind> = (state: GameKinds[Kind]["state"]) => GameKinds[Kind]["move"];

function computer(bot: BotLevel): Player {
  return { name: "Computer", bot };
}

function simulate<Kind extends GameKind>(
  rules: Rules<GameKinds[Kind]>,
  setup: GameKinds[Kind]["setup"],
  choose: Chooser<Kind>,
  { games, seed, onProgress }: SimulationOptions,
): Simulation<Game<GameKinds[Kind]>> {
  if (!Number.isSafeInteger(games) || games < 1) {
    const message = `The number of games is a whole number from 1 up, not ${quote(games)}.`;
    throw new RattlecupError("invalid-setup", message);
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new RattlecupError("invalid-dice", `A seed is text, not ${quote(seed)}.`);
  }
  const dice = fastDice(seed);
  const counts: number[] = [];
  let played = 0;
  const count = (total: number): void => {
    while (counts.length <= total) counts.push(0);
    counts[total] = itemAt(counts, total) + 1;
    onProgress?.(++played);
  };

  // Only the last game pays for a record.
  let lastGame = startGame(rules.kind as Kind, setup, { dice });
  for (let left = games; left > 1; left--) count(playOut(rules, lastGame.state, choose, dice));
  while (!lastGame.isOver) lastGame = lastGame.after(choose(lastGame.state));
  count(itemAt(lastGame.standings(), 0).total);

  const mean = sum(counts.map((times, total) => times * total)) / games;
  const variance = sum(counts.map((times, total) => times * (total - mean) ** 2)) / games;
  return { games, mean, sd: Math.sqrt(variance), counts, lastGame };
}

function playOut<Kind extends GameKind>(
  rules: Rules<GameKinds[Kind]>,
  start: GameKinds[Kind]["state"],
  choose: Chooser<Kind>,
  dice: DiceSource,
): number {
  let state = start;
  while (!rules.isOver(state)) {
    const move = choose(state);
    const request = rules.diceFor(state, move);
    const faces = request && dice.roll(request.position, request.count);
    state = rules.apply(state, { move, faces });
  }
  return itemAt(rules.tallies(state), 0).total;
}
