import type { Advice, KeepAdvice, ScoreAdvice } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import { faceOf, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { takesAnyDice } from "../variants/boxes.ts";

/** The kinds of mistake, by the names under which they are stored. */
export const HABITS = {
  "stopped-early": "Scoring too soon",
  "rolled-on": "Rolling a good score away",
  "spent-chance": "Using Chance too soon",
  "wrong-zero": "Giving up the wrong box",
  "neglected-bonus": "Neglecting the upper bonus",
  "spent-box": "Wasting a good box",
  "wrong-box": "Picking the wrong box",
  "missed-straight": "Overlooking a straight",
  "chased-straight": "Chasing a straight",
  "held-too-many": "Holding too many dice",
  "held-too-few": "Holding too few dice",
  "wrong-dice": "Holding the wrong dice",
} as const;

/** One of {@link HABITS}. */
export type Habit = keyof typeof HABITS;

/** The kind of mistake that a choice was. */
export function habitOf(chosen: Advice<BoxId>, best: Advice<BoxId>, variant: Variant): Habit {
  if ("score" in chosen) return "score" in best ? boxHabit(chosen, best, variant) : "stopped-early";
  return "keep" in best ? keepHabit(chosen, best) : "rolled-on";
}

function boxHabit(chosen: ScoreAdvice<BoxId>, best: ScoreAdvice<BoxId>, variant: Variant): Habit {
  if (takesAnyDice(scoringOf(variant).box(chosen.score))) return "spent-chance";
  if (chosen.points === 0) return "wrong-zero";
  const face = faceOf(best.score);
  if (variant.bonus && face && !faceOf(chosen.score) && best.points >= 3 * face)
    return "neglected-bonus";
  return best.points < chosen.points ? "spent-box" : "wrong-box";
}

function keepHabit({ keep: chosen }: KeepAdvice, { keep: best }: KeepAdvice): Habit {
  if (isRun(best) !== isRun(chosen)) return isRun(best) ? "missed-straight" : "chased-straight";
  if (isWithin(best, chosen)) return "held-too-many";
  return isWithin(chosen, best) ? "held-too-few" : "wrong-dice";
}

/** Three or four different faces, which can only be meant for a straight. */
function isRun(faces: readonly number[]): boolean {
  return faces.length >= 3 && new Set(faces).size === faces.length;
}

function isWithin(some: readonly number[], more: readonly number[]): boolean {
  const times = (faces: readonly number[], face: number): number =>
    faces.filter((one) => one === face).length;
  return some.every((face) => times(some, face) <= times(more, face));
}
