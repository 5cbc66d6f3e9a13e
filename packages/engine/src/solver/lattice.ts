import { SIDES } from "../dice/faces.ts";
import { itemAt, range } from "../lists.ts";
import { distinctRolls } from "../yahtzee/points.ts";
import { DICE_COUNT } from "../yahtzee/variant.ts";

/**
 * The 462 ways to keep up to five dice, by size and then by how many different faces they show,
 * which is the order that the kernel needs. A keep's number is its index.
 */
export const KEEPS: readonly (readonly number[])[] = range(DICE_COUNT + 1).flatMap((size) =>
  distinctRolls(size)
    .map((faces) => ({ faces, different: new Set(faces).size }))
    .sort((a, b) => a.different - b.different)
    .map(({ faces }) => faces),
);

/** The number of the first keep of five dice. From there on, the keeps are the 252 rolls. */
export const FIRST_ROLL: number = KEEPS.findIndex(({ length }) => length === DICE_COUNT);

/** At `keep * 6 + face - 1`, the keep that has one more die, of that face. */
export const LARGER: Uint16Array = linkKeeps();

/** The number of a keep, given as faces in any order. */
export function numberOf(faces: readonly number[]): number {
  return faces.reduce(withDie, 0);
}

/** The number of a keep after one more die joins it. */
function withDie(keep: number, face: number): number {
  return itemAt(LARGER, keep * SIDES + face - 1);
}

/** The number of each keep of up to four of these dice, with the leftmost dice that make it. */
export function distinctKeeps(dice: readonly number[]): Map<number, number[]> {
  const keeps = new Map<number, number[]>([[0, []]]);
  dice.forEach((face, position) => {
    for (const [keep, positions] of [...keeps]) {
      const larger = withDie(keep, face);
      if (larger < FIRST_ROLL && !keeps.has(larger)) keeps.set(larger, [...positions, position]);
    }
  });
  return keeps;
}

function linkKeeps(): Uint16Array {
  // A keep's code has a three-bit count for each face.
  const codeOf = (face: number): number => 1 << (3 * (face - 1));
  const codes = KEEPS.map((faces) => faces.reduce((code, face) => code + codeOf(face), 0));
  const numbers = new Map(codes.map((code, keep) => [code, keep]));
  return new Uint16Array(FIRST_ROLL * SIDES).map(
    (_, edge) =>
      numbers.get(itemAt(codes, Math.floor(edge / SIDES)) + codeOf((edge % SIDES) + 1)) ?? 0,
  );
}
