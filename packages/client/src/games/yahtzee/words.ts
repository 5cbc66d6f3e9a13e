import {
  type BoxId,
  type BoxOption,
  type FilledBox,
  type JokerRule,
  scoringOf,
  type Variant,
  type YahtzeeState,
} from "@rattlecup/engine/yahtzee";
import { count, listOf } from "../../text/words.ts";
import { boxName, extraName } from "../../variants/names.ts";

/** The names of Yahtzee's three rules, and how each treats five alike once the Yahtzee box is filled. */
export const JOKER_RULE_WORDS: Readonly<Record<JokerRule, { title: string; summary: string }>> = {
  forced: {
    title: "Official",
    summary: "An extra Yahtzee earns 100 and goes in its upper box first.",
  },
  free: { title: "Free choice", summary: "An extra Yahtzee earns 100 and goes in any open box." },
  none: { title: "No jokers", summary: "An extra Yahtzee is an ordinary roll, with no bonus." },
};

/** "Round 4 of 13" */
export function describeRound({
  round,
  variant,
}: Pick<YahtzeeState<BoxId>, "round" | "variant">): string {
  return `Round ${round} of ${scoringOf(variant).boxes.length}`;
}

/** "2 rolls left", "No rolls left" */
export function describeRollsLeft(rollsLeft: number): string {
  return `${rollsLeft === 0 ? "No rolls" : count(rollsLeft, "roll")} left`;
}

/** "20 + 100 in Fours" */
export function describeOption(
  { category, points, bonus }: BoxOption<BoxId>,
  variant: Variant,
): string {
  return `${points}${bonus > 0 ? ` + ${bonus}` : ""} in ${boxName(variant, category)}`;
}

/** Explains the joker rule, if it applies to the dice on the table. */
export function explainJoker({
  cards,
  player,
  dice,
  variant,
}: Pick<YahtzeeState<BoxId>, "cards" | "player" | "dice" | "variant">): string | undefined {
  const boxes = cards[player]?.boxes;
  const extra = boxes && dice.length > 0 ? scoringOf(variant).extraYahtzee(boxes, dice) : undefined;
  if (!extra) return undefined;
  const ownBox = boxName(variant, extra.ownBox);
  const why = variant.extra?.bonus ? ", but no bonus: that box holds 0." : "!";
  const bonus = `Extra ${extraName(variant)}${extra.bonus > 0 ? `: +${extra.bonus}!` : why}`;
  if (variant.extra?.joker === "none") return extra.bonus > 0 ? bonus : undefined;
  const where = {
    "own-box": `It must go in ${ownBox}, which is open.`,
    lower: `${ownBox} is filled, so it's a joker: fixed points in any open lower box.`,
    upper: `${ownBox} and the lower boxes are filled, so an upper box takes a 0.`,
    any: extra.isJoker
      ? `${ownBox} is filled, so it's a joker: it earns a lower box's fixed points too.`
      : `Pick any open box. It's no joker while ${ownBox} is open.`,
  }[extra.placement];
  return `${bonus} ${where}`;
}

/** "Ann scored 12 in Fours, and the upper bonus of 35." */
export function describeFilledBox(
  filled: FilledBox<BoxId>,
  name: string,
  variant: Variant,
): string {
  const extras = [
    filled.bonus > 0 && `${filled.bonus} for an extra ${extraName(variant)}`,
    filled.upperBonus > 0 && `the upper bonus of ${filled.upperBonus}`,
  ].filter((extra) => extra !== false);
  const plus = extras.length > 0 ? `, plus ${listOf(extras)}` : "";
  return `${name} scored ${filled.points} in ${boxName(variant, filled.category)}${plus}.`;
}

/** The latest roll or score, in a sentence that also suits a screen reader. */
export function describeLastMove(state: YahtzeeState<BoxId>): string {
  const { players, player, dice, rollsLeft, lastFilled, variant } = state;
  if (dice.length > 0) {
    return `${players[player]?.name} rolled ${dice.join(", ")}. ${describeRollsLeft(rollsLeft)}.`;
  }
  return lastFilled
    ? describeFilledBox(lastFilled, players[lastFilled.player]?.name ?? "", variant)
    : "";
}
