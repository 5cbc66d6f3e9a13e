import {
  type BoxOption,
  CATEGORIES,
  CATEGORY_NAMES,
  type Category,
  extraYahtzee,
  type FilledBox,
  type JokerRule,
  type YahtzeeState,
} from "@rattlecup/engine/yahtzee";
import { count, listOf } from "../../text/words.ts";

/** What each box asks for and gives, in a few words. */
export const BOX_HELP: Readonly<Record<Category, string>> = {
  ones: "Add up the ones",
  twos: "Add up the twos",
  threes: "Add up the threes",
  fours: "Add up the fours",
  fives: "Add up the fives",
  sixes: "Add up the sixes",
  threeOfAKind: "Three alike: add up all five dice",
  fourOfAKind: "Four alike: add up all five dice",
  fullHouse: "Three of one face and two of another",
  smallStraight: "Four in a row",
  largeStraight: "Five in a row",
  chance: "Anything: add up all five dice",
  yahtzee: "Five alike",
};

/** Each joker rule's name, and how it treats five alike once the Yahtzee box is filled. */
export const JOKER_RULE_WORDS: Readonly<Record<JokerRule, { title: string; summary: string }>> = {
  forced: {
    title: "Official",
    summary: "An extra Yahtzee earns 100 and goes in its upper box first.",
  },
  free: { title: "Free choice", summary: "An extra Yahtzee earns 100 and goes in any open box." },
  none: { title: "No jokers", summary: "An extra Yahtzee is an ordinary roll, with no bonus." },
};

/** "Round 4 of 13" */
export function describeRound({ round }: Pick<YahtzeeState, "round">): string {
  return `Round ${round} of ${CATEGORIES.length}`;
}

/** "2 rolls left", "No rolls left" */
export function describeRollsLeft(rollsLeft: number): string {
  return `${rollsLeft === 0 ? "No rolls" : count(rollsLeft, "roll")} left`;
}

/** "20 + 100 in Fours" */
export function describeOption({ category, points, bonus }: BoxOption): string {
  return `${points}${bonus > 0 ? ` + ${bonus}` : ""} in ${CATEGORY_NAMES[category]}`;
}

/** Explains the joker rule, if it applies to the dice on the table. */
export function explainJoker({
  cards,
  player,
  dice,
  rules,
}: Pick<YahtzeeState, "cards" | "player" | "dice" | "rules">): string | undefined {
  const boxes = cards[player]?.boxes;
  const extra = boxes && dice.length > 0 ? extraYahtzee(boxes, dice, rules) : undefined;
  if (!extra) return undefined;
  const ownBox = CATEGORY_NAMES[extra.ownBox];
  const bonus =
    extra.bonus > 0
      ? `Extra Yahtzee: +${extra.bonus}!`
      : "Extra Yahtzee, but no bonus: that box holds 0.";
  const where = {
    "own-box": `It must go in ${ownBox}, which is open.`,
    lower: `${ownBox} is filled, so it's a joker: full points in any open lower box.`,
    upper: `${ownBox} and the lower boxes are filled, so an upper box takes a 0.`,
    any: extra.isJoker
      ? `${ownBox} is filled, so it's a joker: it counts as a full house or a straight too.`
      : `Pick any open box. It's no joker while ${ownBox} is open.`,
  }[extra.placement];
  return `${bonus} ${where}`;
}

/** "Ann scored 12 in Fours, and the upper bonus of 35." */
export function describeFilledBox(filled: FilledBox, name: string): string {
  const extras = [
    filled.bonus > 0 && `${filled.bonus} for an extra Yahtzee`,
    filled.upperBonus > 0 && `the upper bonus of ${filled.upperBonus}`,
  ].filter((extra) => extra !== false);
  const plus = extras.length > 0 ? `, plus ${listOf(extras)}` : "";
  return `${name} scored ${filled.points} in ${CATEGORY_NAMES[filled.category]}${plus}.`;
}

/** The latest roll or score, in a sentence that also suits a screen reader. */
export function describeLastMove(state: YahtzeeState): string {
  const { players, player, dice, rollsLeft, lastFilled } = state;
  if (dice.length > 0) {
    return `${players[player]?.name} rolled ${dice.join(", ")}. ${describeRollsLeft(rollsLeft)}.`;
  }
  return lastFilled ? describeFilledBox(lastFilled, players[lastFilled.player]?.name ?? "") : "";
}
