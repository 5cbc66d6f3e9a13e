import { quote, RattlecupError } from "../errors.ts";
import { itemAt } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { BotLevel } from "../record/players.ts";
import type { CardInput } from "../yahtzee/card.ts";
import { CATEGORIES } from "../yahtzee/categories.ts";
import { JOKER_RULES, type JokerRule } from "../yahtzee/options.ts";
import type { YahtzeeGame, YahtzeeMove } from "../yahtzee/rules.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import { type Advice, Ranker } from "./advice.ts";
import { pickMove, STYLES } from "./bots.ts";
import { chancesWithoutKernel, kernelChances } from "./chances.ts";
import { type Explained, explained, type ForGoal, withChances } from "./explain.ts";
import { type Goal, Goals, LAST_TURNS } from "./goals.ts";
import { type Kernel, kernelFor, solveWithKernel } from "./kernel.ts";
import { moveFromAdvice } from "./move-from-advice.ts";
import { solveWithoutKernel } from "./plain.ts";
import { checkPosition, isState, type Position, positionIn } from "./position.ts";
import { chancesByTurn, type Review, type ReviewOptions, reviewGame } from "./review.ts";
import { indexOf, stateOf, type ValueTable } from "./states.ts";

/** Yahtzee under one joker rule, solved. Perfect play here means the highest average score. */
export interface Solver {
  readonly rules: JokerRule;
  /** What perfect play averages from an empty card. */
  readonly expected: number;
  /** Whether the WebAssembly kernel did the work, or the slower fall-back. */
  readonly method: "simd" | "plain";
  /**
   * Every legal box and, while rolls are left, every distinct keep of up to four dice, best first.
   * Given a game's state, it advises the player whose turn it is, on that player's card. Throws
   * `invalid-dice` or `invalid-position` if there is no choice to make, as before a turn's first
   * roll, and `invalid-setup` for a state under other joker rules.
   */
  advise(position: Position | YahtzeeState): Advice[];
  /**
   * The same options with their reasons: how each keep's turn is likely to end, and what each box
   * is good for. With a goal, each has its exact best `chance` of that, and the likeliest comes
   * first. A goal needs a card with at most seven boxes open, or it throws `invalid-position`.
   */
  explain(position: Position | YahtzeeState, goal?: Goal): Explained[];
  /**
   * Each card's chance of winning, between two turns, with ties as shares. Going into a game's very
   * last turn it is exact. Earlier it is an estimate, in which everyone plays for the highest average.
   */
  winChances(cards: readonly CardInput[]): number[];
  /** {@link Solver.winChances} after each turn of a finished game. Throws as a review does. */
  winChancesByTurn(game: Game): number[][];
  /** A computer player's move. It depends on the state alone, and is the same every time. */
  botMove(state: YahtzeeState, level: BotLevel): YahtzeeMove;
  /** Grades a finished game of Yahtzee. Throws `not-reviewable` for any other game. */
  review(game: Game): Review;
  /** The same, with a solo player's target, or more quickly. */
  review(game: Game, options: ReviewOptions | undefined): Review;
}

const tables = new WeakMap<Solver, ValueTable>();

/**
 * Works out the expected score of every state, from nothing. It keeps the thread busy meanwhile,
 * so an app with a screen should call it in a worker.
 */
export async function solve(rules: JokerRule = "forced"): Promise<Solver> {
  if (!JOKER_RULES.includes(rules)) {
    throw new RattlecupError("invalid-setup", `There are no rules called ${quote(rules)}.`);
  }
  const kernel = await kernelFor(rules);
  return solverOf(
    kernel ? solveWithKernel(kernel, rules) : solveWithoutKernel(rules),
    rules,
    kernel,
  );
}

/** The table behind a solver that {@link solve} made. */
export function tableOf(solver: Solver): ValueTable | undefined {
  return tables.get(solver);
}

function solverOf(table: ValueTable, rules: JokerRule, kernel: Kernel | undefined): Solver {
  const expected = itemAt(table, indexOf(0, 0));
  const rankerOf = (level: BotLevel): Ranker => new Ranker(table, rules, STYLES[level].lookahead);
  const expert = rankerOf("expert");
  const rankers = { easy: rankerOf("easy"), medium: rankerOf("medium"), expert, champion: expert };
  const goals = new Goals(
    table,
    rules,
    kernel ? kernelChances(kernel, rules) : chancesWithoutKernel(rules),
  );
  const assertOwnRules = (state: YahtzeeState): void => {
    if (state.rules === rules) return;
    const message = `This game has the ${quote(state.rules)} rules, but the solver ${quote(rules)}.`;
    throw new RattlecupError("invalid-setup", message);
  };
  const assertInPlay = (state: YahtzeeState): void => {
    if (!Array.isArray(state?.dice) || !state.cards?.[state.player]) {
      throw new RattlecupError("invalid-position", "Expected the state of a game of Yahtzee.");
    }
    assertOwnRules(state);
    if (state.isOver) throw new RattlecupError("invalid-position", "The game is over.");
  };
  const checked = (position: Position | YahtzeeState): Required<Position> => {
    if (!isState(position)) return checkPosition(position, rules);
    assertInPlay(position);
    if (position.dice.length === 0) {
      throw new RattlecupError("invalid-position", "Roll first: there is nothing to choose yet.");
    }
    return checkPosition(positionIn(position), rules);
  };
  const advise = (position: Position | YahtzeeState): Advice[] => expert.rank(checked(position));
  const adviseFor = (
    input: Position | YahtzeeState,
    goal: Goal,
  ): (Advice & Required<ForGoal>)[] => {
    const position = checked(input);
    return withChances(expert.rank(position), goals.planFor(position, goal), position.rollsLeft);
  };
  const reviewable = (game: Game): YahtzeeGame => {
    assertReviewable(game);
    assertOwnRules(game.state);
    return game;
  };

  const solver: Solver = {
    rules,
    expected,
    method: kernel ? "simd" : "plain",
    advise,
    explain(input, goal) {
      const position = checked(input);
      const options = goal === undefined ? expert.rank(position) : adviseFor(position, goal);
      const average = expert.planFor(stateOf(position.boxes, rules));
      // Where the goal asks for nothing special, the turn is described as it is usually played.
      const isSpecial =
        goal !== undefined && options.some((option) => "isLikelier" in option && option.isLikelier);
      const aiming = isSpecial ? goals.planFor(position, goal) : average;
      return options.map((option) => explained(option, position, average, aiming));
    },
    winChances: (cards) => goals.winChances(cards),
    winChancesByTurn: (game) => chancesByTurn(reviewable(game), solver.winChances),
    botMove(state, level) {
      assertInPlay(state);
      if (!Object.hasOwn(STYLES, level)) {
        throw new RattlecupError("invalid-setup", `There is no computer level ${quote(level)}.`);
      }
      if (state.dice.length === 0) return { type: "roll", keep: [] };
      const rivals = state.cards.toSpliced(state.player, 1);
      if (
        level === "champion" &&
        rivals.length > 0 &&
        state.round > CATEGORIES.length - LAST_TURNS
      ) {
        return moveFromAdvice(itemAt(adviseFor(state, { rivals }), 0));
      }
      const options = rankers[level].rank(checked(state));
      return pickMove(STYLES[level], options, state.dice);
    },
    review: (game: Game, options?: ReviewOptions) =>
      reviewGame(reviewable(game), { par: expected, advise, adviseFor }, options ?? {}),
  };
  tables.set(solver, table);
  return solver;
}

function assertReviewable(game: Game): asserts game is YahtzeeGame {
  if (game?.kind !== "yahtzee") {
    const message = "Only a game of Yahtzee with all of its rolls recorded can be reviewed.";
    throw new RattlecupError("not-reviewable", message);
  }
  if (!game.isOver) {
    throw new RattlecupError("not-reviewable", "A game can be reviewed once it is over.");
  }
  if (game.isGivenUp) {
    throw new RattlecupError("not-reviewable", "A game that was given up has no review.");
  }
}
