import { type JokerRule, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { count } from "../text/words.ts";

/** Each way to place five alike once their own box is filled. */
export const JOKER_WORDS: Readonly<Record<JokerRule, { title: string; summary: string }>> = {
  forced: {
    title: "Upper box first",
    summary:
      "They must go in the upper box of their face. If that is filled, they earn any lower box's fixed points.",
  },
  free: {
    title: "Free choice",
    summary:
      "They go in any open box. If the upper box of their face is filled, they earn any lower box's fixed points.",
  },
  none: {
    title: "No joker",
    summary: "They go in any open box, and score there as any roll would.",
  },
};

/** A variant in a line: "15 boxes, 3 rolls, a bonus of 50 at 63". */
export function describeVariant(variant: Variant): string {
  const { rolls, inOrder, bonus } = variant;
  const boxes = `${scoringOf(variant).boxes.length} boxes${inOrder ? " in order" : ""}`;
  return `${boxes}, ${count(rolls, "roll")}, ${bonus ? `a bonus of ${bonus.points} at ${bonus.at}` : "no bonus"}`;
}

/** A variant's rules in whole sentences, apart from what each box scores. */
export function rulesInWords(variant: Variant): { turn: string; bonus: string; extra: string } {
  const { rolls, inOrder, bonus } = variant;
  const rolling =
    rolls === 1
      ? "On your turn, roll the five dice once."
      : `On your turn, roll the five dice up to ${rolls} times, holding any that you like between rolls.`;
  const filling = inOrder ? "the next box from the top" : "one open box";
  const ending = `After ${scoringOf(variant).boxes.length} rounds, the highest total wins.`;
  return {
    turn: `${rolling} Then fill ${filling}, with a 0 if the dice don't suit it. ${ending}`,
    bonus: bonus
      ? `Reach ${bonus.at} across the six upper boxes for a bonus of ${bonus.points}.`
      : "The upper boxes earn no bonus.",
    extra: describeExtra(variant),
  };
}

function describeExtra(variant: Variant): string {
  if (!variant.extra) return "Five alike never earn a bonus, and are never a joker.";
  const { bonus, joker } = variant.extra;
  const earning = bonus > 0 ? `earn ${bonus} more, unless that box holds 0` : "earn no bonus";
  const placing = variant.inOrder ? "" : ` ${JOKER_WORDS[joker].summary}`;
  return `Once ${scoringOf(variant).fiveAlikeBox?.name} is filled, five alike ${earning}.${placing}`;
}
