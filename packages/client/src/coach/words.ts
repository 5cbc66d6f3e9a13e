import type { BotLevel } from "@rattlecup/engine";
import type { Advice } from "@rattlecup/engine/solver";
import { CATEGORY_NAMES } from "@rattlecup/engine/yahtzee";

/** What the coach's "best" and "perfect" mean. */
export const PERFECT_MEANS =
  "Perfect play aims for the highest average score, not the best chance of winning.";

/** Each computer level's name, and how it plays. The averages are for the official rules. */
export const BOT_LEVEL_WORDS: Readonly<Record<BotLevel, { title: string; summary: string }>> = {
  easy: { title: "Easy", summary: "Grabs the points in sight. Averages about 170." },
  medium: {
    title: "Medium",
    summary: "Plays each turn well, but has no plan. Averages about 220.",
  },
  expert: { title: "Expert", summary: "Plays for the highest average score: about 255." },
};

/** A move as an order: "Keep 6 6 6", "Roll all five", "Score 25 in Full House". */
export function describeAdvice(advice: Advice): string {
  if ("keep" in advice) {
    return advice.keep.length === 0 ? "Roll all five" : `Keep ${advice.keep.join(" ")}`;
  }
  const box = CATEGORY_NAMES[advice.score];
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
