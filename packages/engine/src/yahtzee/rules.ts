import * as v from "valibot";
import { range } from "../lists.ts";
import type { Game } from "../record/game.ts";
import { wholeNumber } from "../record/parse.ts";
import { MAX_PLAYERS, type Player, playersSchema } from "../record/players.ts";
import { GAME_OVER, type Rules } from "../record/rules.ts";
import type { VariantName } from "./built-in.ts";
import type { Category } from "./categories.ts";
import { checkVariant, rulesSchema, variantOf } from "./parse-variant.ts";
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
  tallyCards,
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
}

/** Who plays, and on which card. It has the whole `variant`, or else the `rules` for Yahtzee's. */
export interface VariantConfig {
  readonly players: readonly Player[];
  readonly rules?: JokerRule;
  readonly variant?: Variant;
}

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

const configSchema: v.GenericSchema<unknown, VariantConfig> = v.pipe(
  v.strictObject({
    players: playersSchema(1, MAX_PLAYERS),
    rules: v.optional(rulesSchema),
    variant: v.optional(v.unknown()),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }): VariantConfig => {
    const { players, rules, variant } = dataset.value;
    if (variant === undefined) return { players, rules: rules ?? "forced" };
    const checked = checkVariant(variant);
    if (checked.ok)
      return { players, variant: rules ? withRules(checked.value, rules) : checked.value };
    addIssue({ message: checked.fault });
    return NEVER;
  }),
);

const keepSchema = v.pipe(
  v.array(wholeNumber(0, DICE_COUNT - 1, "A kept die's position")),
  v.check((keep) => new Set(keep).size === keep.length, "A die can be kept only once."),
);

/** Yahtzee and its variants, with dice on the screen. */
export const yahtzeeRules: Rules<VariantTypes> = {
  kind: "yahtzee",
  configSchema,
  moveSchema: v.variant("type", [
    v.strictObject({ type: v.literal("roll"), keep: keepSchema }),
    v.strictObject({ type: v.literal("score"), category: v.string() }),
  ]),
  start: (config) => beginTurn(dealCards(config.players, variantOf(config))),
  legalMoves: (state) => [
    ...everyKeep()
      .filter((keep) => !checkRoll(state, keep))
      .map((keep): YahtzeeMove<BoxId> => ({ type: "roll", keep })),
    ...state.options.map(({ category }): YahtzeeMove<BoxId> => ({ type: "score", category })),
  ],
  check(state, move) {
    const unknown = move.type === "score" && checkOnCard(scoringOf(state.variant), move.category);
    if (unknown || state.isOver) return unknown || GAME_OVER;
    return move.type === "roll"
      ? checkRoll(state, move.keep)
      : checkBox(state, state.dice, move.category);
  },
  playersToMove: ({ player }) => [player],
  mover: ({ player }) => player,
  diceFor({ variant, player, round, rollsLeft }, move) {
    if (move.type !== "roll") return undefined;
    const roll = variant.rolls - rollsLeft + 1;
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
