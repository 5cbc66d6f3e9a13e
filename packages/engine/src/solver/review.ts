import { itemAt, sum } from "../lists.ts";
import type { Card } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { type VariantGame, type YahtzeeMove, yahtzeeRules } from "../yahtzee/rules.ts";
import { scoringOf } from "../yahtzee/scoring.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import type { BoxId } from "../yahtzee/variant.ts";
import type { Advice } from "./advice.ts";
import type { Ranked } from "./goal-ranking.ts";
import { type Goal, LAST_TURNS } from "./goals.ts";
import { moveFromAdvice } from "./move-from-advice.ts";
import { type Position, positionIn } from "./position.ts";

/** One choice that a player made, beside the best one. */
export interface Decision<Box extends BoxId = Category> {
  /** The number of the record's entry that holds the move. */
  readonly entry: number;
  /** From 1 to the number of boxes. */
  readonly round: number;
  readonly dice: readonly number[];
  readonly rollsLeft: number;
  /** The player's card as it stood, and the other players' cards. */
  readonly card: Card<Box>;
  readonly rivals: readonly Card<Box>[];
  readonly chosen: Advice<Box>;
  readonly best: Advice<Box>;
  /** What the roll before this choice added to the expected total. */
  readonly luck: number;
  /** What the choice took from the expected total. */
  readonly lost: number;
  /**
   * Present if the choice gave up average for a better chance of winning, or of the target: that
   * chance, and the chance after `best`. Unless `toWin` has a much better one, it is no mistake.
   */
  readonly forGoal?: { readonly chance: number; readonly otherwise: number };
  /**
   * Present in the last turns of a game that was still open: the move with the best chance of
   * winning, that chance, and the chance after the choice. A tie counts as a share of a win.
   */
  readonly toWin?: {
    readonly best: Advice<Box>;
    readonly bestChance: number;
    readonly chance: number;
  };
}

/** What a review takes besides the game. */
export interface ReviewOptions {
  /** In a solo game, the total that the player was hoping to reach. */
  readonly target?: number;
  /** Leaves `forGoal` and `toWin` out, which is many times quicker. The figures are the same. */
  readonly averageOnly?: boolean;
}

/** What a review asks of the solver. */
export interface Evaluator {
  readonly par: number;
  advise(position: Position<BoxId>): Advice<BoxId>[];
  /** The same options, each with its chance of a goal. */
  adviseFor(position: Position<BoxId>, goal: Goal<BoxId>): Ranked[];
}

/** Where one player's score came from: score = par + luck − lost. */
export interface PlayerReview<Box extends BoxId = Category> {
  readonly name: string;
  readonly score: number;
  /** What perfect play expects of the card that the game began with. */
  readonly par: number;
  readonly luck: number;
  readonly lost: number;
  /** In the order played. A move that was taken back is not among them. */
  readonly decisions: readonly Decision<Box>[];
  /** The expected final score at the start and after each turn, from par to the score. */
  readonly outlook: readonly number[];
  /**
   * The turns in which the computer stood in for this player. Their decisions are left out, and
   * what those cost counts as luck.
   */
  readonly computerTurns: number;
}

/** A finished game, graded. */
export interface Review<Box extends BoxId = Category> {
  /** In playing order. */
  readonly players: readonly PlayerReview<Box>[];
}

/** A game is still open for a player who has at least this chance of winning it. */
const STILL_OPEN = 0.01;

/** Grades every decision of a finished game. */
export function reviewGame(
  game: VariantGame,
  { par, advise, adviseFor }: Evaluator,
  { target, averageOnly }: ReviewOptions,
): Review<BoxId> {
  const scoring = scoringOf(game.state.variant);
  const decisions = game.state.players.map((): Decision<BoxId>[] => []);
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
      const isLate = round > scoring.boxes.length - LAST_TURNS;
      const ranked =
        goal && isLate && !averageOnly ? adviseFor(positionIn(state), goal) : undefined;
      const forGoal = ranked && gainOf(move, state, best, ranked);
      const toWin = ranked && rivals.length > 0 && stakeOf(move, state, ranked);
      own.push({
        entry: index,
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
        ...(toWin && { toWin }),
      });
    }
  }
  const players = decisions.map((all, player) => {
    const rounds = itemAt(stoodIn, player);
    const own = all.filter(({ round }) => !rounds.has(round));
    return {
      name: itemAt(game.state.players, player).name,
      score: scoring.totals(itemAt(game.state.cards, player)).total,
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
  game: VariantGame,
  winChances: (cards: readonly Card<BoxId>[]) => number[],
): number[][] {
  const playing = [...game.state.players.keys()].filter((player) => !hasResigned(game, player));
  return stepsOf(game).flatMap(({ move, after }) => {
    if (move.type !== "score") return [];
    const chances = winChances(playing.map((player) => itemAt(after.cards, player)));
    return [after.cards.map((_, player) => chances[playing.indexOf(player)] ?? 0)];
  });
}

/** The moves that were not taken back, each with its entry's number and the states around it. */
function stepsOf(game: VariantGame): {
  move: YahtzeeMove<BoxId>;
  index: number;
  state: YahtzeeState<BoxId>;
  after: YahtzeeState<BoxId>;
}[] {
  const entries = game.entries();
  const undone = new Set(entries.map(({ move }) => (move.type === "undo" ? move.entry : -1)));
  let after = yahtzeeRules.start(game.header.config);
  return entries.flatMap(({ move, faces = [] }, index) => {
    if ((move.type !== "roll" && move.type !== "score") || undone.has(index)) return [];
    const state = after;
    after = yahtzeeRules.apply(state, { move, faces });
    return { move, index, state, after };
  });
}

function rivalsIn(
  game: VariantGame,
  { cards }: YahtzeeState<BoxId>,
  player: number,
): Card<BoxId>[] {
  return cards.filter((_, other) => other !== player && !hasResigned(game, other));
}

function hasResigned({ header }: VariantGame, player: number): boolean {
  return header.meta.resigned?.includes(player) ?? false;
}

function gainOf(
  move: YahtzeeMove<BoxId>,
  state: YahtzeeState<BoxId>,
  best: Advice<BoxId>,
  options: Ranked[],
): Decision<BoxId>["forGoal"] {
  const { chance, isLikelier } = adviceFor(move, state, options);
  const otherwise = adviceFor(moveFromAdvice(best), state, options).chance;
  const isLikeliest = chance === options[0]?.chance && chance > otherwise;
  return isLikelier || isLikeliest ? { chance, otherwise } : undefined;
}

function stakeOf(
  move: YahtzeeMove<BoxId>,
  state: YahtzeeState<BoxId>,
  options: Ranked[],
): Decision<BoxId>["toWin"] {
  const { chance: bestChance, isAtStake, isLikelier: _, ...best } = itemAt(options, 0);
  if (!isAtStake || bestChance < STILL_OPEN) return undefined;
  return { best, bestChance, chance: adviceFor(move, state, options).chance };
}

/** The option that a legal move takes. */
export function adviceFor<Option extends Advice<BoxId>>(
  move: YahtzeeMove<BoxId>,
  { dice }: YahtzeeState<BoxId>,
  options: Option[],
): Option {
  const find = (isChosen: (option: Advice<BoxId>) => boolean): Option =>
    itemAt(options, options.findIndex(isChosen));
  if (move.type === "score") return find((one) => "score" in one && one.score === move.category);
  const faces = move.keep.map((position) => itemAt(dice, position)).sort();
  const option = find((one) => "keep" in one && one.keep.join() === faces.join());
  return { ...option, positions: move.keep.toSorted() };
}
