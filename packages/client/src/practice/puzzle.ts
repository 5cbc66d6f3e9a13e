import type { Position } from "@rattlecup/engine/solver";
import {
  type BoxId,
  DICE_COUNT,
  JOKER_RULES,
  parseVariant,
  type Variant,
  variantOf,
} from "@rattlecup/engine/yahtzee";
import * as v from "valibot";
import { HABITS } from "./habits.ts";

/** A count. */
export const wholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** An id, a key or a move in words. */
export const shortTextSchema = v.pipe(v.string(), v.maxLength(200));

/** A card of house rules. */
export const variantSchema = v.pipe(
  v.unknown(),
  v.transform((input) => parseVariant(input)),
);

/** A position as it is stored, apart from a card of house rules. */
export const puzzleSchema = v.object({
  id: shortTextSchema,
  rules: v.picklist(JOKER_RULES),
  position: v.object({
    dice: v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.length(DICE_COUNT), v.readonly()),
    rollsLeft: wholeSchema,
    boxes: v.record(shortTextSchema, wholeSchema),
    yahtzeeBonus: wholeSchema,
  }) as v.GenericSchema<unknown, Required<Position<BoxId>>>,
  /** The wrong move in words, and in one's own game what it cost and the kind of mistake. */
  played: shortTextSchema,
  lost: v.optional(v.pipe(v.number(), v.finite())),
  habit: v.optional(v.picklist(HABITS)),
});

/** See {@link puzzleSchema}. */
export type StoredPuzzle = v.InferOutput<typeof puzzleSchema>;

/** A position to practise, with the card that it is on. */
export type Puzzle = StoredPuzzle & { readonly variant: Variant };

/** A stored position with its card, which is Yahtzee's own unless one is given. */
export function puzzleOn(stored: StoredPuzzle, variant: Variant | undefined): Puzzle {
  return { ...stored, variant: variantOf({ rules: stored.rules, variant }) };
}

/** The id of the solver's position with this number. */
export function trapId(number: number): string {
  return `trap ${number}`;
}

/** The number of a solver's position, or nothing for a position from one's own game. */
export function trapNumber(id: string): number | undefined {
  const [, number] = /^trap (\d+)$/.exec(id) ?? [];
  return number === undefined ? undefined : Number(number);
}
