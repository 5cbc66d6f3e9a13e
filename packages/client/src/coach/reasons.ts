import type { Aim, Explained, ExplainedKeep, ExplainedScore } from "@rattlecup/engine/solver";
import {
  type Boxes,
  type BoxId,
  type CardBox,
  DICE_COUNT,
  faceOf,
  type Scoring,
} from "@rattlecup/engine/yahtzee";
import { count } from "../text/words.ts";
import { takesAnyDice } from "../variants/boxes.ts";
import { diceInWords, percent } from "./words.ts";

/** A second thing to go for is mentioned from this chance up. */
const WORTH_MENTIONING = 0.1;
/** The six faces add up to this. */
const ALL_FACES = 21;

/** The card that an option is for. */
export interface CardInHand {
  readonly boxes: Boxes<BoxId>;
  readonly scoring: Scoring;
}

type Options = readonly Explained<BoxId>[];

/** A box as part of a sentence: "sixes", "Large Straight". */
export function boxPhrase(box: CardBox): string {
  return "face" in box ? box.name.toLowerCase() : box.name;
}

/** One plain line on an option: what it goes for, how likely that is, and what it does for the bonus. */
export function reasonFor(option: Explained<BoxId>, options: Options, card: CardInHand): string {
  if ("keep" in option) return reasonToKeep(option, card);
  return option.points > 0
    ? reasonToScore(option, options, card)
    : reasonForZero(option, options, card);
}

function reasonToKeep({ keep, aims, safe, odds }: ExplainedKeep<BoxId>, card: CardInHand): string {
  const { scoring } = card;
  const phrase = (id: BoxId): string => boxPhrase(scoring.box(id));
  // A box that any dice fit takes whatever is left, so it is the aim only when it is the usual end.
  const [first, second] = aims.filter(
    ({ category, chance }) => !takesAnyDice(scoring.box(category)) || chance > 0.5,
  );
  if (!first) {
    const oddsOf = ({ id }: CardBox): number => odds[id] ?? 0;
    const box = scoring.boxes.reduce((best, one) => (oddsOf(one) > oddsOf(best) ? one : best));
    if (oddsOf(box) === 0) return "These dice can't lead to points in any open box.";
    if (percent(oddsOf(box)) === "100%")
      return `${box.name} is safe, whatever the other dice show.`;
    return `Roll on, with a chance of ${percent(oddsOf(box))} to score in ${box.name}.`;
  }
  if (takesAnyDice(scoring.box(first.category))) {
    return `Go for high dice: ${percent(first.chance)} to end the turn in ${phrase(first.category)}.`;
  }
  const opening = `${keep.length === 0 ? "Start afresh, for" : "Go for"} ${phrase(first.category)}: ${percent(first.chance)}`;
  if (first.count !== undefined) return `${opening} ${describeCount(first, first.count, card)}.`;
  if (safe) return `${opening}, with ${phrase(safe)} already safe.`;
  const isWorthIt = second && second.count === undefined && second.chance >= WORTH_MENTIONING;
  return isWorthIt
    ? `${opening}, or else ${phrase(second.category)}: ${percent(second.chance)}.`
    : `${opening}.`;
}

function describeCount({ category }: Aim<BoxId>, dice: number, card: CardInHand): string {
  const amount = dice === DICE_COUNT ? "all five" : `${diceInWords(dice)} or more`;
  const effect = effectOnBonus(card, category, dice * (faceOf(category) ?? 0));
  return `to get ${amount}${effect ? `, which ${effect}` : ""}`;
}

function reasonToScore(option: ExplainedScore<BoxId>, options: Options, card: CardInHand): string {
  const sure = `A sure ${option.points + option.bonus}`;
  const effect = effectOnBonus(card, option.score, option.points);
  if (effect) return `${sure}, which ${effect}.`;
  const cost = Math.round(Math.max(...options.map(({ expected }) => expected)) - option.expected);
  if (cost > 0) return `${sure}, but about ${count(cost, "point")} less by the end.`;
  return `${sure}, in a box where a whole turn averages ${Math.round(option.wholeTurn.points)}.`;
}

function reasonForZero(option: ExplainedScore<BoxId>, options: Options, card: CardInHand): string {
  const boxOptions = options.filter((other) => "score" in other);
  if (boxOptions.length === 1) return "These dice can go in no other box.";
  const isCheapest = boxOptions.every(
    ({ points, expected }) => points > 0 || expected <= option.expected,
  );
  const isOnlyZero = boxOptions.every((other) => other === option || other.points > 0);
  const { points, chance } = option.wholeTurn;
  const worth = faceOf(option.score)
    ? `averages ${isCheapest ? "only " : ""}${count(Math.round(points), "point")}`
    : `scores ${percent(chance)} of the time`;
  const isCostly = effectOnBonus(card, option.score, 0) === LOSES_BONUS;
  const opening = isCostly
    ? "It loses the bonus"
    : isOnlyZero
      ? "It saves the other boxes"
      : isCheapest
        ? "The cheapest box to lose"
        : "A dearer box to lose";
  return `${opening}: a whole turn spent on this one ${worth}.`;
}

const LOSES_BONUS = "puts the bonus out of reach";

/** What some points in a box do for the upper bonus, if that is still undecided. */
function effectOnBonus(
  { boxes, scoring }: CardInHand,
  category: BoxId,
  points: number,
): string | undefined {
  const before = scoring.totals({ boxes });
  if (!faceOf(category) || before.upperBonus > 0 || !before.upperBonusInReach) return undefined;
  const filled = { ...boxes, [category]: points };
  const { upperBonus, upperBonusInReach, upperNeeded } = scoring.totals({ boxes: filled });
  if (upperBonus > 0) return `earns the bonus of ${upperBonus}`;
  if (!upperBonusInReach) return LOSES_BONUS;
  // The pace is the same number of dice in every upper box: three for Yahtzee's 63.
  const pace = (scoring.variant.bonus?.at ?? 0) / ALL_FACES;
  const usual = scoring.openBoxes(filled).reduce((sum, box) => sum + pace * (faceOf(box) ?? 0), 0);
  const lead = Math.round(usual - upperNeeded);
  if (lead === 0) return "leaves you on pace for the bonus";
  return `leaves you ${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"} for the bonus`;
}
