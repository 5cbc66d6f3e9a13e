import { quote, RattlecupError } from "../errors.ts";
import { itemAt } from "../lists.ts";
import type { Game } from "../record/game.ts";
import type { BotLevel } from "../record/players.ts";
import { JOKER_RULES, type JokerRule } from "../yahtzee/options.ts";
import type { YahtzeeGame, YahtzeeMove } from "../yahtzee/rules.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import { type Advice, Ranker } from "./advice.ts";
import { pickMove, STYLES } from "./bots.ts";
import { solveWithKernel } from "./kernel.ts";
import { solvePlainly } from "./plain.ts";
import { checkPosition, isState, type Position, positionIn } from "./position.ts";
import { type Review, reviewGame } from "./review.ts";
import { indexOf, type ValueTable } from "./states.ts";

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
  /** A computer player's move. It depends on the state alone, and is the same every time. */
  botMove(state: YahtzeeState, level: BotLevel): YahtzeeMove;
  /** Grades a finished game of Yahtzee. Throws `not-reviewable` for any other game. */
  review(game: Game): Review;
}

/**
 * Works out the expected score of every state, from nothing. It keeps the thread busy meanwhile,
 * so an app with a screen should call it in a worker.
 */
export async function solve(rules: JokerRule = "forced"): Promise<Solver> {
  if (!JOKER_RULES.includes(rules)) {
    throw new RattlecupError("invalid-setup", `There are no rules called ${quote(rules)}.`);
  }
  const table = await solveWithKernel(rules);
  return table ? solverOf(table, rules, "simd") : solverOf(solvePlainly(rules), rules, "plain");
}

function solverOf(table: ValueTable, rules: JokerRule, method: Solver["method"]): Solver {
  const expected = itemAt(table, indexOf(0, 0));
  const rankerOf = (level: BotLevel): Ranker => new Ranker(table, rules, STYLES[level].foresight);
  const rankers = {
    easy: rankerOf("easy"),
    medium: rankerOf("medium"),
    expert: rankerOf("expert"),
  };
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
  const advise = (position: Position | YahtzeeState): Advice[] => {
    if (!isState(position)) return rankers.expert.rank(checkPosition(position, rules));
    assertInPlay(position);
    if (position.dice.length === 0) {
      throw new RattlecupError("invalid-position", "Roll first: there is nothing to choose yet.");
    }
    return rankers.expert.rank(checkPosition(positionIn(position), rules));
  };

  return {
    rules,
    expected,
    method,
    advise,
    botMove(state, level) {
      assertInPlay(state);
      if (!Object.hasOwn(STYLES, level)) {
        throw new RattlecupError("invalid-setup", `There is no computer level ${quote(level)}.`);
      }
      if (state.dice.length === 0) return { type: "roll", keep: [] };
      const options = rankers[level].rank(checkPosition(positionIn(state), rules));
      return pickMove(STYLES[level], options, state.dice);
    },
    review(game) {
      assertReviewable(game);
      assertOwnRules(game.state);
      return reviewGame(game, expected, advise);
    },
  };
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
