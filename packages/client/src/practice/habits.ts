import type { Advice, KeepAdvice, ScoreAdvice } from "@rattlecup/engine/solver";
import {
  type Boxes,
  type BoxId,
  type CardBox,
  faceOf,
  type Scoring,
  scoringOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { takesAnyDice } from "../variants/boxes.ts";

const TITLES = {
  "stopped-early": "Scoring too soon",
  "rolled-on": "Rolling a good score away",
  "spent-chance": "Using a box for any dice too soon",
  "wrong-zero": "Giving up the wrong box",
  "needless-zero": "Taking a needless 0",
  "neglected-bonus": "Neglecting the upper bonus",
  "spent-box": "Wasting a good box",
  "wrong-box": "Picking the wrong box",
  "missed-straight": "Overlooking a straight",
  "chased-straight": "Chasing a straight",
  "held-too-many": "Holding too many dice",
  "held-too-few": "Holding too few dice",
  "wrong-dice": "Holding the wrong dice",
} as const;

/** A kind of mistake, by the key under which it is stored. */
export type Habit = keyof typeof TITLES;

/** Every kind of mistake. */
export const HABITS = Object.keys(TITLES) as readonly Habit[];

/** A move, with the boxes that a keep plays for if the solver was asked, the likeliest gain first. */
export type Move = Advice<BoxId> & { readonly aims?: readonly { readonly category: BoxId }[] };

/** The sum of the six faces, over which the points for the upper bonus are shared out. */
const ALL_FACES = 21;

/** What a kind of mistake is called. It names the box for any dice if these cards agree on that. */
export function habitTitle(habit: Habit, variants: readonly Variant[]): string {
  if (habit !== "spent-chance") return TITLES[habit];
  const boxes = variants.flatMap(({ lower }) => lower.filter(takesAnyDice));
  const [name, another] = new Set(boxes.map(({ name }) => name));
  return name && !another ? `Using ${name} too soon` : TITLES[habit];
}

/** The kind of mistake that a choice was, on a card with these boxes filled. */
export function habitOf(chosen: Move, best: Move, boxes: Boxes<BoxId>, variant: Variant): Habit {
  const scoring = scoringOf(variant);
  if ("keep" in chosen) return "keep" in best ? keepHabit(chosen, best, scoring) : "rolled-on";
  return "score" in best ? boxHabit(chosen, best, boxes, scoring) : "stopped-early";
}

/** Whether a box asks for three or more faces in a row, by a length or by naming them. */
export function isStraight(box: CardBox): boolean {
  if ("face" in box) return false;
  const faces = box.faces?.toSorted() ?? [];
  const areInARow = faces.every((face, index) => face - index === faces[0]);
  return (box.run ?? (areInARow ? faces.length : 0)) >= 3;
}

function boxHabit(
  chosen: ScoreAdvice<BoxId>,
  best: ScoreAdvice<BoxId>,
  boxes: Boxes<BoxId>,
  scoring: Scoring,
): Habit {
  if (takesAnyDice(scoring.box(chosen.score)) && !takesAnyDice(scoring.box(best.score)))
    return "spent-chance";
  if (chosen.points === 0) return best.points === 0 ? "wrong-zero" : "needless-zero";
  if (neglectsBonus(chosen, best, boxes, scoring)) return "neglected-bonus";
  return best.points < chosen.points ? "spent-box" : "wrong-box";
}

/** Whether the best box earns the bonus, saves it or pays its share of it, and the chosen one doesn't. */
function neglectsBonus(
  chosen: ScoreAdvice<BoxId>,
  best: ScoreAdvice<BoxId>,
  boxes: Boxes<BoxId>,
  scoring: Scoring,
): boolean {
  const { bonus } = scoring.variant;
  const after = ({ score, points }: ScoreAdvice<BoxId>): ReturnType<Scoring["totals"]> =>
    scoring.totals({ boxes: { ...boxes, [score]: points } });
  const [got, missed] = [after(chosen), after(best)];
  if (!bonus || got.upperBonus > 0 || !missed.upperBonusInReach) return false;
  if (missed.upperBonus > 0 || !got.upperBonusInReach) return true;
  const face = faceOf(best.score);
  return !!face && !faceOf(chosen.score) && best.points >= (bonus.at * face) / ALL_FACES;
}

function keepHabit(chosen: KeepAdvice & Move, best: KeepAdvice & Move, scoring: Scoring): Habit {
  const isForStraight = ({ aims: [aim] = [] }: Move): boolean =>
    aim !== undefined && isStraight(scoring.box(aim.category));
  const holdsForStraight = (one: KeepAdvice & Move, other: KeepAdvice & Move): boolean =>
    isForStraight(one) &&
    !isForStraight(other) &&
    new Set(one.keep).size > new Set(other.keep).size;
  if (holdsForStraight(best, chosen)) return "missed-straight";
  if (holdsForStraight(chosen, best)) return "chased-straight";
  if (isWithin(best.keep, chosen.keep)) return "held-too-many";
  return isWithin(chosen.keep, best.keep) ? "held-too-few" : "wrong-dice";
}

function isWithin(some: readonly number[], more: readonly number[]): boolean {
  const times = (faces: readonly number[], face: number): number =>
    faces.filter((one) => one === face).length;
  return some.every((face) => times(some, face) <= times(more, face));
}
