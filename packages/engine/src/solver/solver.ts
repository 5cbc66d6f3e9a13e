import { quote, RattlecupError } from "../errors.ts";
import { assertFields } from "../fields.ts";
import { itemAt } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { BotLevel } from "../record/players.ts";
import type { CardInput } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { checkCard } from "../yahtzee/check-card.ts";
import { variantOf } from "../yahtzee/parse-variant.ts";
import type { VariantGame, YahtzeeMove } from "../yahtzee/rules.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import {
  type BoxId,
  type JokerRule,
  jokerRuleOf,
  type Variant,
  variantKey,
} from "../yahtzee/variant.ts";
import { type Advice, Ranker } from "./advice.ts";
import { pickMove, STYLES } from "./bots.ts";
import { type Chances, chancesWithoutKernel, kernelChances } from "./chances.ts";
import type { Result } from "./endings.ts";
import { type Explained, Explainer } from "./explain.ts";
import { type Ranked, withChances } from "./goal-ranking.ts";
import { type Goal, Goals, LAST_TURNS } from "./goals.ts";
import type { Kernel } from "./kernel.ts";
import type { Model } from "./model.ts";
import { moveFromAdvice } from "./move-from-advice.ts";
import { checkPosition, isState, type Position, positionIn } from "./position.ts";
import { chancesByTurn, type Review, type ReviewOptions, reviewGame } from "./review.ts";
import type { ValueTable } from "./states.ts";

/** Yahtzee or a variant, solved. Perfect play here means the highest average score. */
export interface Solver<Box extends BoxId = Category> {
  readonly variant: Variant;
  /** Where the variant lets an extra Yahtzee go. */
  readonly rules: JokerRule;
  /** What perfect play averages from an empty card. */
  readonly expected: number;
  /** Whether the WebAssembly kernel did the work, or the slower fall-back. */
  readonly method: "simd" | "plain";
  /** The expected final total of a card between two turns. Throws `invalid-position` if it can't occur. */
  valueOf(card?: CardInput<Box>): number;
  /**
   * Every legal box and, while rolls are left, every distinct keep of up to four dice, best first.
   * Given a game's state, it advises the player whose turn it is, on that player's card. Throws
   * `invalid-dice` or `invalid-position` if there is no choice to make, as before a turn's first
   * roll, and `invalid-setup` for a state of another variant or joker rule.
   */
  advise(position: Position<Box> | YahtzeeState<Box>): Advice<Box>[];
  /**
   * The same options with their reasons: what each keep plays for, and why each move is worse than
   * the best. With a goal, each has its exact best `chance` of that, and the likeliest comes first.
   * A goal needs a card with at most seven boxes open, or it throws `invalid-position`.
   */
  explain(position: Position<Box> | YahtzeeState<Box>, goal?: Goal<Box>): Explained<Box>[];
  /** The results with which this turn can end, if a target or an unshared win is to stay possible. */
  resultsNeeded(position: Position<Box> | YahtzeeState<Box>, goal: Goal<Box>): Result<Box>[];
  /**
   * Each card's chance of winning, between two turns, with ties as shares. Going into a game's very
   * last turn it is exact. Earlier it is an estimate, in which everyone plays for the highest average.
   */
  winChances(cards: readonly CardInput<Box>[]): number[];
  /** {@link Solver.winChances} after each turn of a finished game. Throws as a review does. */
  winChancesByTurn(game: Game): number[][];
  /** A computer player's move. It depends on the state alone, and is the same every time. */
  botMove(state: YahtzeeState<Box>, level: BotLevel): YahtzeeMove<Box>;
  /** Grades a finished game of Yahtzee. Throws `not-reviewable` for any other game. */
  review(game: Game): Review<Box>;
  /** The same, with a solo player's target, or more quickly. */
  review(game: Game, options: ReviewOptions | undefined): Review<Box>;
}

/** What solving a variant gives. */
export interface Solution {
  readonly model: Model;
  readonly table: ValueTable;
  /** A fresh kernel, in which to play for goals. */
  readonly kernel: Kernel | undefined;
}

type State = YahtzeeState<BoxId>;
type Input = Position<BoxId> | State;

const solutions = new WeakMap<Solver<BoxId>, Solution>();

/** What is behind a solver that {@link solverOf} made. */
export function solutionOf(solver: Solver<BoxId>): Solution | undefined {
  return solutions.get(solver);
}

/** Throws unless a value is a solver. It is easy to leave it out, or to forget the `await`. */
export function assertSolver(solver: Solver<BoxId>): void {
  if (typeof solver?.advise === "function") return;
  throw new RattlecupError("invalid-setup", "Pass a solver first, as `await solve()` gives it.");
}

/** Answers questions from a solution. */
export function solverOf(solution: Solution): Solver<BoxId> {
  const { model, table, kernel } = solution;
  const { variant, scoring, states } = model;
  const expected = itemAt(table, 0);
  const rankerOf = (level: BotLevel): Ranker => new Ranker(model, table, STYLES[level].lookahead);
  const expert = rankerOf("expert");
  const rankers = { easy: rankerOf("easy"), medium: rankerOf("medium"), expert, champion: expert };
  const explainer = new Explainer(model);
  let chances: Chances | undefined;
  const goals = new Goals(model, table, (start, payoff) => {
    chances ??= kernel ? kernelChances(kernel, model) : chancesWithoutKernel(model);
    return chances(start, payoff);
  });
  const assertInPlay = (state: State): void => {
    if (!Array.isArray(state?.dice) || !state.cards?.[state.player]) {
      throw new RattlecupError("invalid-position", "Expected the state of a game of Yahtzee.");
    }
    assertSameVariant(variantOf(state), variant);
    if (state.isOver) throw new RattlecupError("invalid-position", "The game is over.");
  };
  const checked = (position: Input): Required<Position<BoxId>> => {
    if (!isState(position)) return checkPosition(position, scoring);
    assertInPlay(position);
    if ("card" in position) {
      const message = 'A state has no field called "card". Did you mean "boxes"?';
      throw new RattlecupError("invalid-position", message);
    }
    if (position.dice.length === 0) {
      throw new RattlecupError("invalid-position", "Roll first: there is nothing to choose yet.");
    }
    return checkPosition(positionIn(position), scoring);
  };
  const advise = (position: Input): Advice<BoxId>[] => expert.rank(checked(position));
  const adviseFor = (input: Input, goal: Goal<BoxId>): Ranked[] => {
    const position = checked(input);
    const plan = goals.planFor(position, goal);
    return withChances(model, expert.rank(position), plan, position.rollsLeft);
  };
  const reviewable = (game: Game): VariantGame => {
    assertReviewable(game);
    assertSameVariant(game.state.variant, variant);
    return game;
  };

  const solver: Solver<BoxId> = {
    variant,
    rules: jokerRuleOf(variant),
    expected,
    method: kernel ? "simd" : "plain",
    valueOf(input = { boxes: {} }) {
      const card = checkCard(input, scoring, { mayBeFull: true });
      const { set, upper } = states.of(card.boxes);
      const { total, upperBonus } = scoring.totals(card);
      // The table counts the upper bonus, earned or not.
      return total - upperBonus + itemAt(table, states.indexOf(set, upper));
    },
    advise(position, ...[goal]: unknown[]) {
      if (typeof goal !== "object") return advise(position);
      const message = "advise takes only a position. For a goal, call explain(position, goal).";
      throw new RattlecupError("invalid-position", message);
    },
    explain(input, goal) {
      const position = checked(input);
      const average = expert.planFor(states.of(position.boxes));
      if (goal === undefined)
        return explainer.explain(expert.rank(position), position, { average });
      const ranked = adviseFor(position, goal);
      return explainer.explain(ranked, position, {
        average,
        goal: ranked[0]?.isAtStake ? goals.planFor(position, goal) : undefined,
        winsAndTies: "rivals" in goal ? goals.winsAndTies(position, goal) : undefined,
      });
    },
    resultsNeeded(input, goal) {
      const position = checked(input);
      return explainer.resultsNeeded(position, goals.planFor(position, goal, "loss"));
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
      if (level === "champion" && rivals.length > 0 && state.round > states.boxCount - LAST_TURNS) {
        return moveFromAdvice(itemAt(adviseFor(state, { rivals }), 0));
      }
      const options = rankers[level].rank(checked(state));
      return pickMove(STYLES[level], options, state.dice);
    },
    review(game: Game, options?: ReviewOptions) {
      assertFields(options, { target: ["goal"], averageOnly: [] }, "invalid-setup");
      const played = reviewable(game);
      const par = solver.valueOf(played.header.config.card);
      return reviewGame(played, { par, advise, adviseFor }, options ?? {});
    },
  };
  solutions.set(solver, solution);
  return solver;
}

function assertSameVariant(played: Variant, solved: Variant): void {
  if (played === solved || variantKey(played) === variantKey(solved)) return;
  const [rules, solvedRules] = [jokerRuleOf(played), jokerRuleOf(solved)];
  const message =
    played.name === solved.name && rules !== solvedRules
      ? `This game has the ${quote(rules)} rules, but the solver ${quote(solvedRules)}.`
      : `The solver is for another card than this game's ${quote(played.name)}. Solve its state.variant.`;
  throw new RattlecupError("invalid-setup", message);
}

function assertReviewable(game: Game): asserts game is VariantGame {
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
