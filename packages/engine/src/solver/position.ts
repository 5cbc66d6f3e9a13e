import { assertRoll } from "../dice/faces.ts";
import { quote, RattlecupError } from "../errors.ts";
import { range } from "../lists.ts";
import { type Boxes, type Card, type CardInput, notACard } from "../yahtzee/card.ts";
import type { Category } from "../yahtzee/categories.ts";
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
  const { dice, rollsLeft, boxes = {}, yahtzeeBonus = 0 } = position ?? {};
  assertRoll(dice, DICE_COUNT);
  const fault =
    findRollsLeftError(rollsLeft, scoring) ??
    findBoxesError(boxes, scoring) ??
    findFullCardError(boxes, scoring) ??
    findBonusError(yahtzeeBonus, boxes, scoring);
  if (fault) throw new RattlecupError("invalid-position", fault);
  return { dice, rollsLeft, boxes, yahtzeeBonus };
}

/** A copy of a card, which is still being played unless it may be full. Throws `invalid-position` if it can't occur. */
export function checkCard(
  card: CardInput<BoxId>,
  scoring: Scoring,
  { mayBeFull = false } = {},
): Card<BoxId> {
  if (!card?.boxes) throw notACard();
  const { boxes, yahtzeeBonus = 0 } = card;
  const fault =
    findBoxesError(boxes, scoring) ??
    (mayBeFull ? undefined : findFullCardError(boxes, scoring)) ??
    findBonusError(yahtzeeBonus, boxes, scoring);
  if (fault) throw new RattlecupError("invalid-position", fault);
  const filled = Object.entries(boxes).filter(([, points]) => points !== undefined);
  return { boxes: Object.fromEntries(filled), yahtzeeBonus };
}

function findRollsLeftError(rollsLeft: number, { variant }: Scoring): string | undefined {
  if (Number.isInteger(rollsLeft) && rollsLeft >= 0 && rollsLeft < variant.rolls) return undefined;
  const allowed = oneOrAnother(range(variant.rolls));
  return `After a roll there are ${allowed} rolls left, not ${quote(rollsLeft)}.`;
}

function findBoxesError(boxes: Boxes<BoxId>, scoring: Scoring): string | undefined {
  if (typeof boxes !== "object" || boxes === null || Array.isArray(boxes)) {
    return `A card gives the points of each filled box by name, not ${quote(boxes)}.`;
  }
  for (const [id, points] of Object.entries(boxes)) {
    const box = scoring.boxes.find((other) => other.id === id);
    if (!box) return `There is no box called ${quote(id)}.`;
    const possible = scoring.possiblePoints(id);
    if (points !== undefined && !possible.includes(points))
      return `${box.name} can hold ${describePoints(possible)}, not ${quote(points)}.`;
  }
  return scoring.variant.inOrder ? findOrderError(boxes, scoring) : undefined;
}

function findOrderError(boxes: Boxes<BoxId>, scoring: Scoring): string | undefined {
  const next = scoring.boxes.findIndex(({ id }) => boxes[id] === undefined);
  const [open, ...later] = next < 0 ? [] : scoring.boxes.slice(next);
  const early = later.find(({ id }) => boxes[id] !== undefined);
  return early && `The boxes are filled in order, so ${open?.name} comes before ${early.name}.`;
}

function findFullCardError(boxes: Boxes<BoxId>, scoring: Scoring): string | undefined {
  return scoring.openBoxes(boxes).length === 0
    ? "Every box is filled, so the game is over."
    : undefined;
}

function findBonusError(bonus: number, boxes: Boxes<BoxId>, scoring: Scoring): string | undefined {
  if (bonus === 0) return undefined;
  const count = bonus / scoring.extraBonus(boxes);
  const isPossible = Number.isInteger(bonus) && Number.isInteger(count) && count > 0;
  if (isPossible && count <= scoring.mostExtras(boxes)) return undefined;
  return `Extra Yahtzees can't have earned ${quote(bonus)} on this card.`;
}

/** "0 or 25", "0, 2, 4, 6, 8 or 10", "0 or 5 to 30". */
function describePoints(points: readonly number[]): string {
  if (points.length <= DICE_COUNT + 1) return oneOrAnother(points);
  const starts = points.filter((one) => !points.includes(one - 1));
  const ends = points.filter((one) => !points.includes(one + 1));
  return oneOrAnother(
    starts.map((start, run) => (start === ends[run] ? start : `${start} to ${ends[run]}`)),
  );
}

function oneOrAnother(choices: readonly (string | number)[]): string {
  return [choices.slice(0, -1).join(", "), String(choices.at(-1))].filter(Boolean).join(" or ");
}
