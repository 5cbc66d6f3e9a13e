import { quote, RattlecupError } from "../errors.ts";
import { findUnknownField } from "../fields.ts";
import { type Boxes, CARD_FIELDS, type Card, type CardInput, notACard } from "./card.ts";
import type { Scoring } from "./scoring.ts";
import { type BoxId, DICE_COUNT } from "./variant.ts";

/** A copy of a card, which is still being played unless it may be full. Throws `invalid-position` if it can't occur. */
export function checkCard(
  card: CardInput<BoxId>,
  scoring: Scoring,
  { mayBeFull = false } = {},
): Card<BoxId> {
  const unknown = findUnknownField(card, CARD_FIELDS);
  if (unknown || !card?.boxes) throw notACard(unknown);
  const { boxes, yahtzeeBonus = 0 } = card;
  const fault = findCardError({ boxes, yahtzeeBonus }, scoring, mayBeFull);
  if (fault) throw new RattlecupError("invalid-position", fault);
  const filled = Object.entries(boxes).filter(([, points]) => points !== undefined);
  return { boxes: Object.fromEntries(filled), yahtzeeBonus };
}

/** Says why a card can't occur, if it can't. */
export function findCardError(
  { boxes, yahtzeeBonus }: Card<BoxId>,
  scoring: Scoring,
  mayBeFull = false,
): string | undefined {
  return (
    findBoxesError(boxes, scoring) ??
    (mayBeFull ? undefined : findFullCardError(boxes, scoring)) ??
    findBonusError(yahtzeeBonus, boxes, scoring)
  );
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

/** "0, 1 or 2" */
export function oneOrAnother(choices: readonly (string | number)[]): string {
  return [choices.slice(0, -1).join(", "), String(choices.at(-1))].filter(Boolean).join(" or ");
}
