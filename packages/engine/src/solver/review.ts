import { itemAt, sum } from "../lists.ts";
import type { Entry } from "../record/types.ts";
import { cardTotals } from "../yahtzee/card.ts";
import type { YahtzeeGame, YahtzeeMove } from "../yahtzee/rules.ts";
import { afterRoll, afterScore, startYahtzee, type YahtzeeState } from "../yahtzee/state.ts";
import type { Advice } from "./advice.ts";
import { type Position, positionIn } from "./position.ts";

/** One choice that a player made, beside the best one. */
export interface Decision {
  /** From 1 to 13. */
  readonly round: number;
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  readonly chosen: Advice;
  readonly best: Advice;
  /** What the roll before this choice added to the expected total. */
  readonly luck: number;
  /** What the choice took from the expected total. */
  readonly lost: number;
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
  par: number,
  advise: (position: Position) => Advice[],
): Review {
  let state = startYahtzee(game.header.config);
  const decisions = state.players.map((): Decision[] => []);
  const stoodIn = state.players.map(() => new Set<number>());
  const computerMoves = new Set(game.header.meta.computerMoves);
  for (const { move, faces = [], index } of movesThatStood(game)) {
    const { player, round, dice, rollsLeft } = state;
    if (computerMoves.has(index)) itemAt(stoodIn, player).add(round);
    if (dice.length > 0) {
      const own = itemAt(decisions, player);
      const options = advise(positionIn(state));
      const [best, chosen] = [itemAt(options, 0), adviceFor(move, state, options)];
      const luck = best.expected - (own.at(-1)?.chosen.expected ?? par);
      const lost = Math.max(0, best.expected - chosen.expected);
      own.push({ round, dice, rollsLeft, chosen, best, luck, lost });
    }
    state =
      move.type === "roll" ? afterRoll(state, move.keep, faces) : afterScore(state, move.category);
  }
  const players = decisions.map((all, player) => {
    const rounds = itemAt(stoodIn, player);
    const own = all.filter(({ round }) => !rounds.has(round));
    return {
      name: itemAt(game.state.players, player).name,
      score: cardTotals(itemAt(state.cards, player)).total,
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

function movesThatStood(game: YahtzeeGame): (Entry<YahtzeeMove> & { index: number })[] {
  const entries = game.entries();
  const undone = new Set(entries.map(({ move }) => (move.type === "undo" ? move.entry : -1)));
  return entries.flatMap(({ move, faces }, index) =>
    (move.type === "roll" || move.type === "score") && !undone.has(index)
      ? [{ move, faces, index }]
      : [],
  );
}

function adviceFor(move: YahtzeeMove, { dice }: YahtzeeState, options: Advice[]): Advice {
  const find = (isChosen: (option: Advice) => boolean): Advice =>
    itemAt(options, options.findIndex(isChosen));
  if (move.type === "score") return find((one) => "score" in one && one.score === move.category);
  const faces = move.keep.map((position) => itemAt(dice, position)).sort();
  const option = find((one) => "keep" in one && one.keep.join() === faces.join());
  return { keep: faces, positions: move.keep.toSorted(), expected: option.expected };
}
