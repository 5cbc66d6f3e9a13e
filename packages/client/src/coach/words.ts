import type { BotLevel } from "@rattlecup/engine";
import type { Advice } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { DICE_COUNT, standardRulesOf, type Variant } from "@rattlecup/engine/yahtzee";
import { diceInWords } from "../text/words.ts";
import { boxName } from "../variants/names.ts";

/** The solver's chances are good to six digits. */
const NEARLY_CERTAIN = 0.999999;
const LEAST_SHOWN = 0.0001;

/** Each computer level's name, and how it plays. */
export const BOT_LEVEL_WORDS: Readonly<
  Record<BotLevel | "custom", { title: string; summary: string }>
> = {
  easy: { title: "Easy", summary: "Grabs the points in sight." },
  medium: { title: "Medium", summary: "Plays each turn well, but has no plan." },
  expert: { title: "Expert", summary: "Plays for the highest average score." },
  champion: { title: "Champion", summary: "Like Expert, but plays its last five turns to win." },
  custom: { title: "Bot", summary: "A bot that someone has written." },
};

const YAHTZEE_AVERAGES: Partial<Record<BotLevel, number>> = { easy: 170, medium: 220, expert: 255 };

/** How a level plays. Its average is known only for Yahtzee's official rules. */
export function describeLevel(level: BotLevel, variant: Variant): string {
  const average = standardRulesOf(variant) === "forced" && YAHTZEE_AVERAGES[level];
  return `${BOT_LEVEL_WORDS[level].summary}${average ? ` Averages about ${average}.` : ""}`;
}

/** What to show while an answer waits for the solver: "Solving this card… 40%". */
export function describeSolving(done: number): string {
  return `Solving this card… ${Math.round(100 * done)}%`;
}

/** A move in words: "Keep 6 6 6", "Roll all five", "Score 25 in Full House". */
export function describeAdvice(advice: Advice<BoxId>, variant: Variant): string {
  if ("keep" in advice) {
    return advice.keep.length === 0 ? "Roll all five" : `Keep ${advice.keep.join(" ")}`;
  }
  const box = boxName(variant, advice.score);
  const move = advice.points === 0 ? `Take a 0 in ${box}` : `Score ${advice.points} in ${box}`;
  return advice.bonus > 0 ? `${move} (+${advice.bonus})` : move;
}

/** Expected points, to one decimal. */
export function tenths(points: number): string {
  return Math.abs(points) < 0.05 ? "0.0" : points.toFixed(1).replace("-", "−");
}

/** Expected points with their sign: "+12.4", "−3.0". */
export function signed(points: number): string {
  return points >= 0.05 ? `+${tenths(points)}` : tenths(points);
}

/** What a runner-up gives away on average: "costs 1.3 points", "just as good". */
export function describeCost(cost: number): string {
  return cost < 0.05 ? "just as good" : `costs ${tenths(cost)} points`;
}

/** A chance from 0 to 1 as a whole percentage, or to one digit if it is small. Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < LEAST_SHOWN) return `under ${100 * LEAST_SHOWN}%`;
  if (chance < 0.01) return `${Number((100 * chance).toPrecision(1))}%`;
  const whole = Math.round(100 * chance);
  return whole === 100 && chance < NEARLY_CERTAIN ? "over 99%" : `${whole}%`;
}

/** Like {@link percent}, with as many decimals as it takes to tell these two chances apart. */
export function percentBetween(
  one: number,
  other: number,
  mostDecimals = 3,
): (chance: number) => string {
  const differAt = (decimals: number): boolean =>
    (100 * one).toFixed(decimals) !== (100 * other).toFixed(decimals);
  const decimals = [...Array(mostDecimals + 1).keys()].find(differAt);
  if (!decimals || percent(one) !== percent(other)) return percent;
  return (chance) => {
    const text = (100 * chance).toFixed(decimals);
    return Number(text) % 100 === 0 ? percent(chance) : `${text}%`;
  };
}

/** How to go on once these dice are held: "Now roll the other two dice." */
export function describeRollOn(held: number): string {
  if (held === 0) return "Now roll all five dice.";
  return `Now roll the other ${held === DICE_COUNT - 1 ? "die" : `${diceInWords(DICE_COUNT - held)} dice`}.`;
}
