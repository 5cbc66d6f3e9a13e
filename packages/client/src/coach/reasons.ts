import type { Aim, Explained, ExplainedKeep, ExplainedScore } from "@rattlecup/engine/solver";
import {
  type Boxes,
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  cardTotals,
  DICE_COUNT,
  faceOf,
  openBoxes,
  UPPER_BONUS,
} from "@rattlecup/engine/yahtzee";
import { count } from "../text/words.ts";
import { diceInWords, percent } from "./words.ts";

/** Three of each face make exactly the 63 that the upper bonus needs. */
const BONUS_PACE = 3;
/** A second thing to go for is mentioned from this chance up. */
const WORTH_MENTIONING = 0.1;

const COMBINATIONS: Partial<Record<Category, string>> = {
  fullHouse: "a full house",
  smallStraight: "a small straight",
  largeStraight: "a large straight",
  yahtzee: "a Yahtzee",
};

/** What a box asks for, as part of a sentence: "sixes", "a large straight". */
export function categoryPhrase(category: Category): string {
  return COMBINATIONS[category] ?? CATEGORY_NAMES[category].toLowerCase();
}

/** One plain line on an option: what it goes for, how likely that is, and what it does for the bonus. */
export function reasonFor(option: Explained, options: readonly Explained[], boxes: Boxes): string {
  if ("keep" in option) return reasonToKeep(option, boxes);
  return option.points > 0
    ? reasonToScore(option, options, boxes)
    : reasonForZero(option, options, boxes);
}

function reasonToKeep({ keep, aims, safe, odds }: ExplainedKeep, boxes: Boxes): string {
  // Chance takes whatever is left, so it is the aim only when it is the usual end.
  const [first, second] = aims.filter(
    ({ category, chance }) => category !== "chance" || chance > 0.5,
  );
  if (!first) {
    const [likeliest = "chance"] = CATEGORIES.toSorted((a, b) => odds[b] - odds[a]);
    if (odds[likeliest] === 0) return "These dice can't lead to points in any open box.";
    const box = CATEGORY_NAMES[likeliest];
    if (percent(odds[likeliest]) === "100%") return `${box} is safe, whatever the other dice show.`;
    return `Roll on, with a chance of ${percent(odds[likeliest])} to score in ${box}.`;
  }
  if (first.category === "chance") {
    return `Go for high dice: ${percent(first.chance)} to end the turn in Chance.`;
  }
  const opening = `${keep.length === 0 ? "Start afresh, for" : "Go for"} ${categoryPhrase(first.category)}: ${percent(first.chance)}`;
  if (first.count !== undefined) return `${opening} ${describeCount(first, first.count, boxes)}.`;
  if (safe) return `${opening}, with ${categoryPhrase(safe)} already safe.`;
  const isWorthIt = second && second.count === undefined && second.chance >= WORTH_MENTIONING;
  return isWorthIt
    ? `${opening}, or else ${categoryPhrase(second.category)}: ${percent(second.chance)}.`
    : `${opening}.`;
}

function describeCount({ category }: Aim, dice: number, boxes: Boxes): string {
  const amount = dice === DICE_COUNT ? "all five" : `${diceInWords(dice)} or more`;
  const effect = effectOnBonus(boxes, category, dice * (faceOf(category) ?? 0));
  return `to get ${amount}${effect ? `, which ${effect}` : ""}`;
}

function reasonToScore(
  option: ExplainedScore,
  options: readonly Explained[],
  boxes: Boxes,
): string {
  const sure = `A sure ${option.points + option.bonus}`;
  const effect = effectOnBonus(boxes, option.score, option.points);
  if (effect) return `${sure}, which ${effect}.`;
  const cost = Math.round(Math.max(...options.map(({ expected }) => expected)) - option.expected);
  if (cost > 0) return `${sure}, but about ${count(cost, "point")} less by the end.`;
  return `${sure}, in a box where a whole turn averages ${Math.round(option.wholeTurn.points)}.`;
}

function reasonForZero(
  option: ExplainedScore,
  options: readonly Explained[],
  boxes: Boxes,
): string {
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
  const isCostly = effectOnBonus(boxes, option.score, 0) === LOSES_BONUS;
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
function effectOnBonus(boxes: Boxes, category: Category, points: number): string | undefined {
  const before = cardTotals({ boxes });
  if (!faceOf(category) || before.upperBonus > 0 || !before.upperBonusInReach) return undefined;
  const filled = { ...boxes, [category]: points };
  const { upperBonus, upperBonusInReach, upperNeeded } = cardTotals({ boxes: filled });
  if (upperBonus > 0) return `earns the bonus of ${UPPER_BONUS}`;
  if (!upperBonusInReach) return LOSES_BONUS;
  const usual = openBoxes(filled).reduce((sum, box) => sum + BONUS_PACE * (faceOf(box) ?? 0), 0);
  const lead = usual - upperNeeded;
  if (lead === 0) return "leaves you on pace for the bonus";
  return `leaves you ${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"} for the bonus`;
}
