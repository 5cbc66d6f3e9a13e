import { SIDES } from "../dice/faces.ts";
import { frozen } from "../frozen.ts";
import { range, sum } from "../lists.ts";
import { type BoxId, DICE_COUNT, type LowerBox } from "./variant.ts";

type Faces = readonly number[];

/** A box in the upper section, which counts one face. */
export interface UpperBox {
  readonly id: BoxId;
  readonly name: string;
  readonly face: number;
}

/** A box on a card. Only an upper one has a `face`. */
export type CardBox = UpperBox | LowerBox;

/** The upper section, which every variant has. */
export const UPPER_BOXES: readonly UpperBox[] = frozen(
  ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"].map((name, side) => ({
    id: name.toLowerCase(),
    name,
    face: side + 1,
  })),
);

/** What five dice are worth in a box, jokers and bonuses aside. */
export function pointsIn(box: CardBox, dice: Faces): number {
  if ("face" in box) return box.face * countOf(dice, box.face);
  const matched = matchedIn(box, dice);
  if (matched === undefined) return 0;
  const { points, plus = 0 } = box;
  return plus + (points === "sum" ? sum(dice) : points === "matched" ? matched : points);
}

/** What five alike are worth in a box as a joker, which earns fixed points without fitting. */
export function jokerPointsIn(box: CardBox, dice: Faces): number {
  const fixed = "points" in box && typeof box.points === "number" ? box.points : 0;
  return Math.max(fixed, pointsIn(box, dice));
}

/** Whether five dice are all alike. */
export function isYahtzee(dice: readonly number[]): boolean {
  return dice.length === DICE_COUNT && dice.every((face) => face === dice[0]);
}

/** Every way that `count` dice can fall when order is ignored, each in rising order. */
export function distinctRolls(count: number = DICE_COUNT, lowest = 1): number[][] {
  if (count === 0) return [[]];
  return range(SIDES - lowest + 1).flatMap((step) =>
    distinctRolls(count - 1, lowest + step).map((rest) => [lowest + step, ...rest]),
  );
}

/** The sum of the highest dice that make a box's pattern, or nothing if the dice don't fit it. */
function matchedIn({ alike, run, faces, orFiveAlike }: LowerBox, dice: Faces): number | undefined {
  if (orFiveAlike && isYahtzee(dice)) return sum(dice);
  if (alike) return matchedAlike(alike, dice);
  const runs = run && range(SIDES - run + 1).map((low) => range(run).map((at) => low + at + 1));
  const found = (runs || [faces ?? dice]).findLast((all) => all.every((f) => dice.includes(f)));
  return found && sum(found);
}

/** Tries each face for the first count, and gives the other counts the dice that are left. */
function matchedAlike([count, ...others]: readonly number[], dice: Faces): number | undefined {
  if (count === undefined) return 0;
  let best: number | undefined;
  for (let face = 1; face <= SIDES; face++) {
    if (countOf(dice, face) < count) continue;
    const rest = matchedAlike(
      others,
      dice.filter((die) => die !== face),
    );
    if (rest !== undefined) best = Math.max(best ?? 0, face * count + rest);
  }
  return best;
}

/** How many of the dice show a face. */
export function countOf(dice: Faces, face: number): number {
  let count = 0;
  for (const die of dice) if (die === face) count++;
  return count;
}
