import { frozen } from "../frozen.ts";

/** How many dice every variant is played with. */
export const DICE_COUNT = 5;

/** The ways to place an extra Yahtzee. The first is Yahtzee's official rule, and its default. */
export const JOKER_RULES = frozen(["forced", "free", "none"]);

/** One of {@link JOKER_RULES}. */
export type JokerRule = (typeof JOKER_RULES)[number];

/** The id of a box on any card, such as `ones` or `twoPairs`. */
export type BoxId = string;

/** A box in the lower section. With none of `alike`, `run` and `faces`, any dice fit it. */
export interface LowerBox {
  readonly id: BoxId;
  readonly name: string;
  /** At least this many dice of each of several different faces: `[3, 2]` is a full house. */
  readonly alike?: readonly number[];
  /** A run of this length. */
  readonly run?: number;
  /** Each of these faces. */
  readonly faces?: readonly number[];
  /** Whether five alike fit too. All five then count as matched. */
  readonly orFiveAlike?: boolean;
  /** Fixed points, the `sum` of all five dice, or the sum of the highest dice that are `matched`. */
  readonly points: number | "sum" | "matched";
  /** Points that are added when the dice fit. */
  readonly plus?: number;
}

/** A {@link Variant} as a caller may give it, with its defaults left out. */
export interface VariantInput {
  readonly name: string;
  /** From 1 to 10 boxes, in the order of the card. */
  readonly lower: readonly LowerBox[];
  /** An upper section of `at` or more earns `points`. */
  readonly bonus?: { readonly at: number; readonly points: number };
  /** The rolls in a turn, from 1 to 5. It is 3 unless you say otherwise. */
  readonly rolls?: number;
  /** Whether the boxes must be filled from the top down. */
  readonly inOrder?: boolean;
  /** What five alike earn, and where they go, once the card's box for five alike is filled. */
  readonly extra?: { readonly bonus?: number; readonly joker?: JokerRule };
}

/** A score card and its rules, as plain data. Every variant also has the six upper boxes. */
export interface Variant extends VariantInput {
  readonly rolls: number;
  readonly inOrder: boolean;
  readonly extra?: { readonly bonus: number; readonly joker: JokerRule };
}

/** The limits of the format. */
export const VARIANT_LIMITS = frozen({ lowerBoxes: 10, rolls: 5, bonusAt: 105, points: 1000 });

/** Whether a box is for five alike. */
export function isForFiveAlike({ alike }: LowerBox): boolean {
  return alike?.[0] === DICE_COUNT;
}

/** Where a variant lets an extra Yahtzee go. */
export function jokerRuleOf({ extra }: Variant): JokerRule {
  return extra?.joker ?? "none";
}

/** Text that is the same for two variants only if they are. Figures and solvers are kept by it. */
export function variantKey({ name, lower, bonus, rolls, inOrder, extra }: Variant): string {
  const boxes = lower.map((box) => [
    [box.id, box.name, box.points, box.plus ?? 0],
    [box.alike, box.run, box.faces, box.orFiveAlike ?? false],
  ]);
  const bonuses = [bonus?.at, bonus?.points, extra?.bonus ?? 0, extra?.joker ?? "none"];
  return JSON.stringify([name, rolls, inOrder, bonuses, boxes]);
}
