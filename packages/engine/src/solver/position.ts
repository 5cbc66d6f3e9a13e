import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import {
  type Boxes,
  type Card,
  type CardInput,
  notACard,
  openBoxes,
  YAHTZEE_BONUS,
} from "../yahtzee/card.ts";
import { CATEGORIES, CATEGORY_NAMES, type Category } from "../yahtzee/categories.ts";
import type { JokerRule } from "../yahtzee/options.ts";
import { possiblePoints } from "../yahtzee/possible.ts";
import { DICE_COUNT } from "../yahtzee/score.ts";
import { ROLLS_PER_TURN, type YahtzeeState } from "../yahtzee/state.ts";
import { EARNS_BONUS, stateOf } from "./states.ts";

/** A moment at which a player has to choose. */
export interface Position {
  /** The five faces on the table. */
  readonly dice: readonly number[];
  /** From 0 to 2. */
  readonly rollsLeft: number;
  /** The filled boxes: none, unless you say otherwise. */
  readonly boxes?: Boxes;
  /** The points from earlier extra Yahtzees. They only add to the expected totals. */
  readonly yahtzeeBonus?: number;
}

/** The position of the player whose turn it is. */
export function positionIn({ dice, rollsLeft, cards, player }: YahtzeeState): Position {
  return { dice, rollsLeft, ...cards[player] };
}

/** Whether a game's state was given as a position. One with `boxes` of its own means those. */
export function isState(input: Position | YahtzeeState): input is YahtzeeState {
  const { boxes, players }: Partial<Position & YahtzeeState> = input ?? {};
  return boxes === undefined && players !== undefined;
}

/** A position with its defaults. Throws `invalid-dice` or `invalid-position` if it can't occur. */
export function checkPosition(position: Position, rules: JokerRule): Required<Position> {
  const { dice, rollsLeft, boxes = {}, yahtzeeBonus = 0 } = position ?? {};
  assertRoll(dice, DICE_COUNT);
  const fault =
    findRollsLeftError(rollsLeft) ??
    findBoxesError(boxes) ??
    findFullCardError(boxes) ??
    findBonusError(yahtzeeBonus, boxes, rules);
  if (fault) throw new RattlecupError("invalid-position", fault);
  return { dice, rollsLeft, boxes, yahtzeeBonus };
}

/** A copy of a card, which is still being played unless it may be full. Throws `invalid-position` if it can't occur. */
export function checkCard(card: CardInput, rules: JokerRule, { mayBeFull = false } = {}): Card {
  if (!card?.boxes) throw notACard();
  const { boxes, yahtzeeBonus = 0 } = card;
  const fault =
    findBoxesError(boxes) ??
    (mayBeFull ? undefined : findFullCardError(boxes)) ??
    findBonusError(yahtzeeBonus, boxes, rules);
  if (fault) throw new RattlecupError("invalid-position", fault);
  const filled = Object.entries(boxes).filter(([, points]) => points !== undefined);
  return { boxes: Object.fromEntries(filled), yahtzeeBonus };
}

function findRollsLeftError(rollsLeft: number): string | undefined {
  if (Number.isInteger(rollsLeft) && rollsLeft >= 0 && rollsLeft < ROLLS_PER_TURN) return undefined;
  return `After a roll there are 0, 1 or 2 rolls left, not ${quote(rollsLeft)}.`;
}

function findBoxesError(boxes: Boxes): string | undefined {
  if (typeof boxes !== "object" || boxes === null || Array.isArray(boxes)) {
    return `A card gives the points of each filled box by name, not ${quote(boxes)}.`;
  }
  for (const category of Object.keys(boxes)) {
    if (!isCategory(category)) return `There is no box called ${quote(category)}.`;
    const points = boxes[category];
    if (points === undefined) continue;
    if (!possiblePoints(category).includes(points)) {
      return `${CATEGORY_NAMES[category]} can hold ${describePoints(category)}, not ${quote(points)}.`;
    }
  }
  return undefined;
}

function findFullCardError(boxes: Boxes): string | undefined {
  return openBoxes(boxes).length === 0 ? "Every box is filled, so the game is over." : undefined;
}

function isCategory(name: string): name is Category {
  return Object.hasOwn(CATEGORY_NAMES, name);
}

function findBonusError(bonus: number, boxes: Boxes, rules: JokerRule): string | undefined {
  if (bonus === 0) return undefined;
  const otherTurns = CATEGORIES.length - openBoxes(boxes).length - 1;
  const most = stateOf(boxes, rules).set & EARNS_BONUS ? otherTurns * YAHTZEE_BONUS : 0;
  const isPossible = Number.isInteger(bonus) && bonus % YAHTZEE_BONUS === 0 && bonus >= 0;
  if (isPossible && bonus <= most) return undefined;
  return `Extra Yahtzees can't have earned ${quote(bonus)} on this card.`;
}

/** "0 or 25", "0, 2, 4, 6, 8 or 10", "0 or 5 to 30". */
function describePoints(category: Category): string {
  const points = possiblePoints(category);
  const [first, second, last] = [points[0], points[1], points.at(-1)];
  if (points.length <= DICE_COUNT + 1) return `${points.slice(0, -1).join(", ")} or ${last}`;
  return first === 0 ? `0 or ${second} to ${last}` : `${first} to ${last}`;
}
