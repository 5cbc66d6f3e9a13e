import { itemAt, sum } from "../lists.ts";
import { type Card, cardTotals } from "../yahtzee/card.ts";
import { CATEGORIES } from "../yahtzee/categories.ts";
import type { YahtzeeGame, YahtzeeMove } from "../yahtzee/rules.ts";
import { afterRoll, afterScore, startYahtzee, type YahtzeeState } from "../yahtzee/state.ts";
import type { Advice } from "./advice.ts";
import type { ForGoal } from "./explain.ts";
import { type Goal, LAST_TURNS } from "./goals.ts";
import { moveFromAdvice } from "./move-from-advice.ts";
import { type Position, positionIn } from "./position.ts";

/** One choice that a player made, beside the best one. */
export interface Decision {
  /** From 1 to 13. */
  readonly round: number;
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  /** The player's card as it stood, and the other players' cards. */
  readonly card: Card;
  readonly rivals: readonly Card[];
  readonly chosen: Advice;
  readonly best: Advice;
  /** What the roll before this choice added to the expected total. */
  readonly luck: number;
  /** What the choice took from the expected total. */
  readonly lost: number;
  /**
   * Present if the choice gave up average for a clearly better chance of winning, or of the target:
   * that chance, and the chance after `best`. Such a choice is no mistake.
   */
  readonly forGoal?: { readonly chance: number; readonly otherwise: number };
}

/** What a review takes besides the game. */
export interface ReviewOptions {
  /** In a solo game, the total that the player was hoping to reach. */
  readonly target?: number;
  /** Leaves `forGoal` out, which is many times quicker. The figures are the same. */
  readonly averageOnly?: boolean;
}

/** What a review asks of the solver. */
export interface Evaluator {
  readonly par: number;
  advise(position: Position): Advice[];
  /** The same options, each with its chance of a goal. */
  adviseFor(position: Position, goal: Goal): (Advice & Required<ForGoal>)[];
}

/** Where one player's score came from: score = par + luck − lost. */
export interface PlayerReview {
  readonly name: string;
  readonly score: number;
  /** What perfect play expects of an empty card. */
  readonly par: number;
  readonly luck: number;
  readonly lost: number;
  /** In the order played. A move that was taken back is not among them. */
  readonly decisions: readonly Decision[];
  /** The expected final score at the start and after each turn: 14 values, from par to the score. */
  readonly outlook: readonly number[];
  /**
   * The turns in which the computer stood in for this player. Their decisions are left out, and
   * what those cost counts as luck.
   */
  readonly computerTurns: number;
}

/** A finished game, graded. */
export interface Review {
  /** In playing order. */
  readonly players: readonly PlayerReview[];
}

/** Grades every decision of a finished game. */
export function reviewGame(
  game: YahtzeeGame,
  { par, advise, adviseFor }: Evaluator,
  { target, averageOnly }: ReviewOptions,
): Review {
  const decisions = game.state.players.map((): Decision[] => []);
  const stoodIn = game.state.players.map(() => new Set<number>());
  const computerMoves = new Set(game.header.meta.computerMoves);
  for (const { state, move, index } of stepsOf(game)) {
    const { player, round, dice, rollsLeft } = state;
    if (computerMoves.has(index)) itemAt(stoodIn, player).add(round);
    if (dice.length > 0) {
      const own = itemAt(decisions, player);
      const options = advise(positionIn(state));
      const [best, chosen] = [itemAt(options, 0), adviceFor(move, state, options)];
      const luck = best.expected - (own.at(-1)?.chosen.expected ?? par);
      const lost = Math.max(0, best.expected - chosen.expected);
      const [card, rivals] = [itemAt(state.cards, player), rivalsIn(game, state, player)];
      const goal = rivals.length > 0 ? { rivals } : target !== undefined && { target };
      const mayBeForGoal =
        goal && !averageOnly && lost > 0 && round > CATEGORIES.length - LAST_TURNS;
      const forGoal = mayBeForGoal && gainOf(move, state, best, adviseFor(positionIn(state), goal));
      own.push({
        round,
        dice,
        rollsLeft,
        card,
        rivals,
        chosen,
        best,
        luck,
        lost,
        ...(forGoal && { forGoal }),
      });
    }
  }
  const players = decisions.map((all, player) => {
    const rounds = itemAt(stoodIn, player);
    const own = all.filter(({ round }) => !rounds.has(round));
    return {
      name: itemAt(game.state.players, player).name,
      score: cardTotals(itemAt(game.state.cards, player)).total,
      par,
      luck: sum(all.map(({ round, luck, lost }) => (rounds.has(round) ? luck - lost : luck))),
      lost: sum(own.map(({ lost }) => lost)),
      decisions: own,
      outlook: [par, ...all.flatMap(({ chosen }) => ("score" in chosen ? chosen.expected : []))],
      computerTurns: rounds.size,
    };
  });
  return { players };
}

/** Each player's chance of winning after every turn of a game. One who resigned has none. */
export function chancesByTurn(
  game: YahtzeeGame,
  winChances: (cards: readonly Card[]) => number[],
): number[][] {
  const playing = [...game.state.players.keys()].filter((player) => !hasResigned(game, player));
  return stepsOf(game).flatMap(({ move, after }) => {
    if (move.type !== "score") return [];
    const chances = winChances(playing.map((player) => itemAt(after.cards, player)));
    return [after.cards.map((_, player) => chances[playing.indexOf(player)] ?? 0)];
  });
}

/** The moves that were not taken back, each with its entry's number and the states around it. */
function stepsOf(
  game: YahtzeeGame,
): { move: YahtzeeMove; index: number; state: YahtzeeState; after: YahtzeeState }[] {
  const entries = game.entries();
  const undone = new Set(entries.map(({ move }) => (move.type === "undo" ? move.entry : -1)));
  let after = startYahtzee(game.header.config);
  return entries.flatMap(({ move, faces = [] }, index) => {
    if ((move.type !== "roll" && move.type !== "score") || undone.has(index)) return [];
    const state = after;
    after =
      move.type === "roll" ? afterRoll(state, move.keep, faces) : afterScore(state, move.category);
    return { move, index, state, after };
  });
}

function rivalsIn(game: YahtzeeGame, { cards }: YahtzeeState, player: number): Card[] {
  return cards.filter((_, other) => other !== player && !hasResigned(game, other));
}

function hasResigned({ header }: YahtzeeGame, player: number): boolean {
  return header.meta.resigned?.includes(player) ?? false;
}

function gainOf(
  move: YahtzeeMove,
  state: YahtzeeState,
  best: Advice,
  options: (Advice & Required<ForGoal>)[],
): Decision["forGoal"] {
  const { chance, isLikelier } = adviceFor(move, state, options);
  return isLikelier
    ? { chance, otherwise: adviceFor(moveFromAdvice(best), state, options).chance }
    : undefined;
}

function adviceFor<Option extends Advice>(
  move: YahtzeeMove,
  { dice }: YahtzeeState,
  options: Option[],
): Option {
  const find = (isChosen: (option: Advice) => boolean): Option =>
    itemAt(options, options.findIndex(isChosen));
  if (move.type === "score") return find((one) => "score" in one && one.score === move.category);
  const faces = move.keep.map((position) => itemAt(dice, position)).sort();
  const option = find((one) => "keep" in one && one.keep.join() === faces.join());
  return { ...option, positions: move.keep.toSorted() };
}
