import * as v from "valibot";
import { SIDES } from "../dice/faces.ts";
import { frozen } from "../frozen.ts";
import type { Game } from "../record/game.ts";
import { wholeNumber } from "../record/parse.ts";
import { checkName, MAX_PLAYERS, nameSchema } from "../record/players.ts";
import type { Refusal } from "../record/refusal.ts";
import { GAME_OVER, type Rules } from "../record/rules.ts";
import { rulesOf } from "../record/rules-of.ts";
import type { Category } from "../yahtzee/categories.ts";
import { variantOf } from "../yahtzee/parse-variant.ts";
import {
  optionsSchema,
  type VariantConfig,
  type VariantOptions,
  type YahtzeeConfig,
  type YahtzeeSetup,
} from "../yahtzee/rules.ts";
import { scoringOf } from "../yahtzee/scoring.ts";
import { checkBox, checkOnCard, dealCards, totalsOf } from "../yahtzee/state.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";
import {
  afterCorrection,
  afterDice,
  afterNewPlayer,
  afterPoints,
  checkPoints,
  type EnteredPoints,
  type FilledPlace,
  pointChoices,
  type ScorepadState,
} from "./state.ts";

/**
 * A turn entered as its five faces or as its points, or a correction, which replaces the turn that
 * filled a player's `box` and may move it to another `category`. A player who was forgotten can be
 * added.
 */
export type ScorepadMove<Box extends BoxId = Category> =
  | { readonly type: "score"; readonly category: Box; readonly dice: readonly number[] }
  | ({ readonly type: "points" } & EnteredPoints<Box>)
  | ({ readonly type: "correct" } & FilledPlace<Box> & EnteredPoints<Box>)
  | { readonly type: "add-player"; readonly name: string };

/** The types that make up the score pad, for any variant. */
export interface VariantPadTypes {
  readonly kind: "scorepad";
  readonly setup: YahtzeeSetup;
  readonly config: VariantConfig;
  readonly state: ScorepadState<BoxId>;
  readonly move: ScorepadMove<BoxId>;
}

/** The types that make up the score pad for Yahtzee, whose boxes are known. */
export interface ScorepadTypes extends VariantPadTypes {
  readonly config: YahtzeeConfig;
  readonly state: ScorepadState;
  readonly move: ScorepadMove;
}

/** A game of any variant played with real dice. Every {@link ScorepadGame} is one. */
export type VariantPadGame = Game<VariantPadTypes>;

/** A game of Yahtzee played with real dice. */
export type ScorepadGame = Game<ScorepadTypes>;

const PAD_IS_FULL: Refusal = frozen({
  code: "not-now",
  message: `A score pad has room for ${MAX_PLAYERS} players.`,
});

const enteredPoints = {
  category: v.string(),
  points: v.pipe(
    v.number(),
    v.check((points) => Number.isInteger(points)),
  ),
  extraYahtzee: v.optional(v.boolean()),
};

/** Yahtzee with real dice: people roll, and the pad keeps the score. */
export const scorepadRules: Rules<VariantPadTypes> = rulesOf<
  "scorepad",
  ScorepadState<BoxId>,
  ScorepadMove<BoxId>,
  unknown,
  VariantOptions
>({
  kind: "scorepad",
  optionsSchema,
  checkSetup({ players, card }) {
    if (card) return "A score pad starts with empty cards.";
    return players.some(({ bot }) => bot) ? "A computer can't roll real dice." : undefined;
  },
  allowsCorrections: true,
  moveSchema: v.variant("type", [
    v.strictObject({
      type: v.literal("score"),
      category: v.string(),
      dice: v.pipe(
        v.array(wholeNumber(1, SIDES, "A face")),
        v.check((dice) => dice.length === DICE_COUNT, "Enter all five dice."),
      ),
    }),
    v.strictObject({ type: v.literal("points"), ...enteredPoints }),
    v.strictObject({
      type: v.literal("correct"),
      player: wholeNumber(0, MAX_PLAYERS - 1, "The player"),
      box: v.string(),
      ...enteredPoints,
    }),
    v.strictObject({ type: v.literal("add-player"), name: nameSchema }),
  ]),
  usesRealDice: () => true,
  start: (config) => ({
    ...dealCards(config.players, variantOf(config)),
    turns: config.players.map(() => []),
    unasked: [],
  }),
  legalMoves: (state) =>
    scoringOf(state.variant).boxes.flatMap(({ id: category }) =>
      pointChoices(state, category).flatMap(({ points, extraYahtzee }): ScorepadMove<BoxId>[] => {
        const move = { type: "points", category, points } as const;
        if (extraYahtzee !== "ask") return [move];
        return [false, true].map((answer) => ({ ...move, extraYahtzee: answer }));
      }),
    ),
  check(state, move) {
    const scoring = scoringOf(state.variant);
    const unknown =
      ("category" in move && checkOnCard(scoring, move.category)) ||
      ("box" in move && checkOnCard(scoring, move.box));
    if (unknown) return unknown;
    if (move.type === "correct") return checkPoints(state, move, move);
    if (state.isOver) return GAME_OVER;
    if (move.type === "points") return checkPoints(state, move);
    if (move.type === "add-player") {
      return state.players.length < MAX_PLAYERS ? checkName(move.name, state.players) : PAD_IS_FULL;
    }
    return checkBox(state, move.dice, move.category);
  },
  mover: ({ player }, { type }) => (type === "score" || type === "points" ? player : undefined),
  apply(state, { move }) {
    if (move.type === "correct") return afterCorrection(state, move, move);
    if (move.type === "add-player") return afterNewPlayer(state, move.name);
    return move.type === "points"
      ? afterPoints(state, move)
      : afterDice(state, move.dice, move.category);
  },
  totals: totalsOf,
});
