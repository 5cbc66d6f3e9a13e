import { quote, RattlecupError } from "../errors.ts";

/** The sides of an ordinary die. */
export const SIDES = 6;

/** Whether a value is a face of a die with that many sides. */
export function isFace(value: unknown, sides: number = SIDES): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= sides;
}

/** Says why a value is not a roll of `count` dice, or nothing if it is one. */
export function findRollError(
  roll: unknown,
  count: number,
  sides: number = SIDES,
): string | undefined {
  const wanted = count === 1 ? "1 die" : `${count} dice`;
  if (!Array.isArray(roll)) return `Expected a list of ${wanted}, but got ${quote(roll)}.`;
  if (roll.length !== count) return `Expected ${wanted}, but got ${roll.length}.`;
  for (const face of roll) {
    if (!isFace(face, sides)) return `A die shows 1 to ${sides}, not ${quote(face)}.`;
  }
  return undefined;
}

/** Throws unless the value is a roll of `count` dice. */
export function assertRoll(roll: unknown, count: number, sides: number = SIDES): void {
  const fault = findRollError(roll, count, sides);
  if (fault) throw new RattlecupError("invalid-dice", fault);
}
