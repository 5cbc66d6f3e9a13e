import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { assertFields } from "../fields.ts";
import { range } from "../lists.ts";
import { type Boxes, CARD_FIELDS } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
import { findCardError, oneOrAnother } from "../yahtzee/check-card.ts";
import type { Scoring } from "../yahtzee/scoring.ts";
import type { YahtzeeState } from "../yahtzee/state.ts";
import { type BoxId, DICE_COUNT } from "../yahtzee/variant.ts";

/** A moment at which a player has to choose. */
export interface Position<Box extends BoxId = Category> {
  /** The five faces on the table. */
  readonly dice: readonly number[];
  /** From 0 to one less than the rolls in a turn. */
  readonly rollsLeft: number;
  /** The filled boxes: none, unless you say otherwise. */
  readonly boxes?: Boxes<Box>;
  /** The points from earlier extra Yahtzees. They only add to the expected totals. */
  readonly yahtzeeBonus?: number;
}

const FIELDS = { dice: ["faces", "roll"], rollsLeft: ["rolls"], ...CARD_FIELDS };

type State = YahtzeeState<BoxId>;

/** The position of the player whose turn it is. */
export function positionIn({ dice, rollsLeft, cards, player }: State): Position<BoxId> {
  return { dice, rollsLeft, ...cards[player] };
}

/** Whether a game's state was given as a position. One with `boxes` of its own means those. */
export function isState(input: Position<BoxId> | State): input is State {
  const { boxes, players }: Partial<Position<BoxId> & State> = input ?? {};
  return boxes === undefined && players !== undefined;
}

/** A position with its defaults. Throws `invalid-dice` or `invalid-position` if it can't occur. */
export function checkPosition(
  position: Position<BoxId>,
  scoring: Scoring,
): Required<Position<BoxId>> {
  // A game's state may be given with `boxes` of its own, and has many other fields.
  if (!Object(position).players) assertFields(position, FIELDS, "invalid-position");
  const { dice, rollsLeft, boxes = {}, yahtzeeBonus = 0 } = position ?? {};
  assertRoll(dice, DICE_COUNT);
  const fault =
    findRollsLeftError(rollsLeft, scoring) ?? findCardError({ boxes, yahtzeeBonus }, scoring);
  if (fault) throw new RattlecupError("invalid-position", fault);
  return { dice, rollsLeft, boxes, yahtzeeBonus };
}

function findRollsLeftError(rollsLeft: number, { variant }: Scoring): string | undefined {
  if (Number.isInteger(rollsLeft) && rollsLeft >= 0 && rollsLeft < variant.rolls) return undefined;
  const allowed = oneOrAnother(range(variant.rolls));
  return `After a roll there are ${allowed} rolls left, not ${quote(rollsLeft)}.`;
}
