import type { DiceSource } from "../dice/source.ts";
import { RattlecupError } from "../errors.ts";
import type { CardInput } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import { Sample } from "./interval.ts";
import { Grader, type Losses } from "./losses.ts";
import {
  diceFor,
  playOut,
  playWithAsync,
  SIMULATION_FIELDS,
  type SimulationOptions,
} from "./simulate.ts";
import { planFor } from "./simulate-yahtzee.ts";
import { assertSolver, type Solver } from "./solver.ts";
import { awaitMoveOf, type Bot } from "./strategy.ts";

/** How many games two bots are to play, which must be at least two, and with which dice. */
export interface ComparisonOptions<Box extends BoxId = Category>
  extends Omit<SimulationOptions, "onGame"> {
  /** A card to play on from. The totals include what it holds. */
  readonly card?: CardInput<Box>;
  /** Called after each game, with both bots' totals. */
  readonly onGame?: (first: number, second: number) => void;
}

/** How two bots did on the same dice. Each pair has the first bot's figure first. */
export interface Comparison<Box extends BoxId = Category> {
  readonly games: number;
  readonly means: readonly [number, number];
  /** The first mean minus the second. */
  readonly difference: number;
  /** The 95% interval of the true difference, from the differences game by game. */
  readonly interval: readonly [low: number, high: number];
  /** What perfect play averages. */
  readonly par: number;
  readonly losses: readonly [Losses<Box>, Losses<Box>];
}

const FIELDS = { ...SIMULATION_FIELDS, card: ["boxes"] };

/**
 * Has two bots play solo games on the same dice, in constant memory, and grades every move. With one
 * seed, each bot plays the games that `simulateYahtzee` gives it. Throws as that does.
 */
export function compareBots<Box extends BoxId = Category>(
  solver: Solver<Box>,
  first: Bot<NoInfer<Box>>,
  second: Bot<NoInfer<Box>>,
  options: ComparisonOptions<NoInfer<Box>>,
): Promise<Comparison<Box>>;
export async function compareBots(
  solver: Solver<BoxId>,
  first: Bot<BoxId>,
  second: Bot<BoxId>,
  options: ComparisonOptions<BoxId>,
): Promise<Comparison<BoxId>> {
  assertSolver(solver);
  if (typeof second === "object") {
    const message =
      "Give the two bots one after the other, as in compareBots(solver, a, b, options).";
    throw new RattlecupError("invalid-setup", message);
  }
  const stream = diceFor({ ...options, onGame: undefined }, FIELDS, 2);
  const { games, card, onGame, onProgress } = options;
  const entrant = (bot: Bot<BoxId>, subject: string) => {
    const [plan, grader, totals] = [
      planFor(solver, bot, { card }),
      new Grader(solver),
      new Sample(),
    ];
    const play = async (dice: DiceSource): Promise<number> => {
      const total = await playWithAsync(playOut(plan, dice), async (state) => {
        const move = await awaitMoveOf(solver, bot, state, subject);
        grader.grade(state, move);
        return move;
      });
      totals.add(total);
      return total;
    };
    return { plan, grader, totals, play };
  };
  const [a, b] = [entrant(first, "The first bot"), entrant(second, "The second bot")];
  const differences = new Sample();
  for (let played = 1; played <= games; played++) {
    const dice = a.plan.deal(stream);
    const [totalOfA, totalOfB] = [await a.play(dice), await b.play(dice)];
    differences.add(totalOfA - totalOfB);
    onGame?.(totalOfA, totalOfB);
    onProgress?.(played);
  }
  return {
    games,
    means: [a.totals.mean, b.totals.mean],
    difference: differences.mean,
    interval: differences.interval(),
    par: solver.valueOf(card),
    losses: [a.grader.lossesIn(games), b.grader.lossesIn(games)],
  };
}
