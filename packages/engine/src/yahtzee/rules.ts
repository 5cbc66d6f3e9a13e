import * as v from "valibot";
import { itemAt, range } from "../lists.ts";
import type { Game } from "../record/game.ts";
import { oneOf, wholeNumber } from "../record/parse.ts";
import { MAX_PLAYERS, type Player, playersSchema } from "../record/players.ts";
import { GAME_OVER, type Rules } from "../record/rules.ts";
import { CATEGORIES, type Category } from "./categories.ts";
import { JOKER_RULES, type JokerRule } from "./options.ts";
import { DICE_COUNT } from "./score.ts";
import {
  afterRoll,
  afterScore,
  checkBox,
  checkRoll,
  ROLLS_PER_TURN,
  startYahtzee,
  tallyCards,
  type YahtzeeConfig,
  type YahtzeeState,
} from "./state.ts";

/** What starts a game of Yahtzee. */
export interface YahtzeeSetup {
  /** One to eight, in playing order. */
  readonly players: readonly (string | Player)[];
  /** `forced` unless you say otherwise. */
  readonly rules?: JokerRule;
}

/** A roll that keeps the dice at some positions, from 0 to 4, or the filling of a box. */
export type YahtzeeMove =
  | { readonly type: "roll"; readonly keep: readonly number[] }
  | { readonly type: "score"; readonly category: Category };

/** The types that make up Yahtzee. */
export interface YahtzeeTypes {
  readonly kind: "yahtzee";
  readonly setup: YahtzeeSetup;
  readonly config: YahtzeeConfig;
  readonly state: YahtzeeState;
  readonly move: YahtzeeMove;
}

/** A game of Yahtzee. */
export type YahtzeeGame = Game<YahtzeeTypes>;

/** One of the thirteen boxes. */
export const categorySchema: v.GenericSchema<unknown, Category> = oneOf(CATEGORIES, "The box");

const keepSchema = v.pipe(
  v.array(wholeNumber(0, DICE_COUNT - 1, "A kept die's position")),
  v.check((keep) => new Set(keep).size === keep.length, "A die can be kept only once."),
);

/** Yahtzee with dice on the screen. */
export const yahtzeeRules: Rules<YahtzeeTypes> = {
  kind: "yahtzee",
  configSchema: v.strictObject({
    players: playersSchema(1, MAX_PLAYERS),
    rules: v.optional(oneOf(JOKER_RULES, "The rules"), "forced"),
  }),
  moveSchema: v.variant("type", [
    v.strictObject({ type: v.literal("roll"), keep: keepSchema }),
    v.strictObject({ type: v.literal("score"), category: categorySchema }),
  ]),
  start: startYahtzee,
  legalMoves: (state) => [
    ...everyKeep()
      .filter((keep) => !checkRoll(state, keep))
      .map((keep): YahtzeeMove => ({ type: "roll", keep })),
    ...state.options.map(({ category }): YahtzeeMove => ({ type: "score", category })),
  ],
  check(state, move) {
    if (state.isOver) return GAME_OVER;
    if (move.type === "roll") return checkRoll(state, move.keep);
    const { boxes } = itemAt(state.cards, state.player);
    return checkBox(boxes, state.dice, move.category, state.rules);
  },
  playersToMove: ({ player }) => [player],
  mover: ({ player }) => player,
  diceFor({ player, round, rollsLeft }, move) {
    if (move.type !== "roll") return undefined;
    const roll = ROLLS_PER_TURN - rollsLeft + 1;
    return { position: [player, round, roll], count: DICE_COUNT - move.keep.length };
  },
  apply: (state, { move, faces = [] }) =>
    move.type === "roll" ? afterRoll(state, move.keep, faces) : afterScore(state, move.category),
  tallies: tallyCards,
};

function everyKeep(): number[][] {
  return range(2 ** DICE_COUNT).map((bits) =>
    range(DICE_COUNT).filter((position) => bits & (1 << position)),
  );
}
