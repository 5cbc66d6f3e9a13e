import * as v from "valibot";
import { RattlecupError } from "../errors.ts";
import { range } from "../lists.ts";
import type { Game } from "../record/game.ts";
import { wholeNumber } from "../record/parse.ts";
import type { Player } from "../record/players.ts";
import type { Rules } from "../record/rules.ts";
import { rulesOf } from "../record/rules-of.ts";
import type { VariantName } from "./built-in.ts";
import type { Card, CardInput } from "./card.ts";
import type { Category } from "./categories.ts";
import { checkCard } from "./check-card.ts";
import { parseVariant, rulesSchema, variantOf } from "./parse-variant.ts";
import { scoringOf } from "./scoring.ts";
import { withRules } from "./standard-card.ts";
import {
  afterRoll,
  afterScore,
  beginTurn,
  checkBox,
  checkOnCard,
  checkRoll,
  dealCards,
  totalsOf,
  type YahtzeeState,
} from "./state.ts";
import {
  type BoxId,
  DICE_COUNT,
  type JokerRule,
  type Variant,
  type VariantInput,
} from "./variant.ts";

/** What starts a game of Yahtzee. */
export interface YahtzeeSetup {
  /** One to eight, in playing order. */
  readonly players: readonly (string | Player)[];
  /** `forced` unless you say otherwise. Beside a variant that has `extra`, they replace it. */
  readonly rules?: JokerRule;
  /** Another card than Yahtzee's: a built-in one by its name, or your own. */
  readonly variant?: VariantName | VariantInput;
  /** The boxes that every player has filled already. A score pad always starts empty. */
  readonly card?: CardInput<BoxId>;
}

/** Who plays, and on which card. It has the whole `variant`, or else the `rules` for Yahtzee's. */
export interface VariantConfig {
  readonly players: readonly Player[];
  readonly rules?: JokerRule;
  readonly variant?: Variant;
  /** The card that everyone started with, unless it was empty. */
  readonly card?: Card<BoxId>;
}

/** All of a {@link VariantConfig} but its players. */
export type VariantOptions = Omit<VariantConfig, "players">;

/** Who plays Yahtzee, and by which joker rule. */
export interface YahtzeeConfig extends VariantConfig {
  readonly rules: JokerRule;
}

/** A roll that keeps the dice at some positions, from 0 to 4, or the filling of a box. */
export type YahtzeeMove<Box extends BoxId = Category> =
  | { readonly type: "roll"; readonly keep: readonly number[] }
  | { readonly type: "score"; readonly category: Box };

/** The types that make up a game of any variant. */
export interface VariantTypes {
  readonly kind: "yahtzee";
  readonly setup: YahtzeeSetup;
  readonly config: VariantConfig;
  readonly state: YahtzeeState<BoxId>;
  readonly move: YahtzeeMove<BoxId>;
}

/** The types that make up Yahtzee, whose boxes are known. */
export interface YahtzeeTypes extends VariantTypes {
  readonly config: YahtzeeConfig;
  readonly state: YahtzeeState;
  readonly move: YahtzeeMove;
}

/** A game of any variant. Every {@link YahtzeeGame} is one. */
export type VariantGame = Game<VariantTypes>;

/** A game of Yahtzee. */
export type YahtzeeGame = Game<YahtzeeTypes>;

/** Checks which card is played, and what is on it at the start. */
export const optionsSchema: v.GenericSchema<unknown, VariantOptions> = v.pipe(
  v.strictObject({
    rules: v.optional(rulesSchema),
    variant: v.optional(v.unknown()),
    card: v.optional(v.unknown()),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }): VariantOptions => {
    try {
      return optionsOf(dataset.value);
    } catch (error) {
      if (!(error instanceof RattlecupError)) throw error;
      addIssue({ message: error.message });
      return NEVER;
    }
  }),
);

function optionsOf(given: {
  rules?: JokerRule;
  variant?: unknown;
  card?: unknown;
}): VariantOptions {
  const { rules } = given;
  const variant = given.variant === undefined ? undefined : parseVariant(given.variant);
  const options = variant
    ? { variant: rules ? withRules(variant, rules) : variant }
    : { rules: rules ?? "forced" };
  if (given.card === undefined) return options;
  const card = checkCard(given.card as CardInput<BoxId>, scoringOf(variantOf(options)));
  return Object.keys(card.boxes).length > 0 ? { ...options, card } : options;
}

const keepSchema = v.pipe(
  v.array(wholeNumber(0, DICE_COUNT - 1, "A kept die's position")),
  v.check((keep) => new Set(keep).size === keep.length, "A die can be kept only once."),
);

/** Yahtzee and its variants, with dice on the screen. */
export const yahtzeeRules: Rules<VariantTypes> = rulesOf<
  "yahtzee",
  YahtzeeState<BoxId>,
  YahtzeeMove<BoxId>,
  unknown,
  VariantOptions
>({
  kind: "yahtzee",
  optionsSchema,
  moveSchema: v.variant("type", [
    v.strictObject({ type: v.literal("roll"), keep: keepSchema }),
    v.strictObject({ type: v.literal("score"), category: v.string() }),
  ]),
  start: (config) => beginTurn(dealCards(config.players, variantOf(config), config.card)),
  legalMoves: (state) => [
    ...everyKeep()
      .filter((keep) => !checkRoll(state, keep))
      .map((keep): YahtzeeMove<BoxId> => ({ type: "roll", keep })),
    ...state.options.map(({ category }): YahtzeeMove<BoxId> => ({ type: "score", category })),
  ],
  check: (state, move) =>
    move.type === "roll"
      ? checkRoll(state, move.keep)
      : (checkOnCard(scoringOf(state.variant), move.category) ??
        checkBox(state, state.dice, move.category)),
  diceFor({ variant, player, round, rollsLeft }, move) {
    if (move.type !== "roll") return undefined;
    const roll = variant.rolls - rollsLeft + 1;
    return { position: [player, round, roll], count: DICE_COUNT - move.keep.length };
  },
  apply: (state, { move, faces = [] }) =>
    move.type === "roll" ? afterRoll(state, move.keep, faces) : afterScore(state, move.category),
  totals: totalsOf,
});

function everyKeep(): number[][] {
  return range(2 ** DICE_COUNT).map((bits) =>
    range(DICE_COUNT).filter((position) => bits & (1 << position)),
  );
}
