import { type BoxId, distinctRolls, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";

/**
 * A roll that shows what a box is for, with the engine's score for it. It has as many different
 * faces as the box allows, so that the dice that count stand out, and a middling score among those.
 */
export function exampleFor(variant: Variant, id: BoxId): { dice: number[]; points: number } {
  const scoring = scoringOf(variant);
  const box = scoring.box(id);
  // An upper box is clearest with three of its face.
  const rolls = distinctRolls()
    .filter((dice) => !("face" in box) || dice.filter((die) => die === box.face).length === 3)
    .map((dice) => ({ dice, points: scoring.score(dice, id), faces: new Set(dice).size }));
  const scoringRolls = rolls.some(({ points }) => points > 0)
    ? rolls.filter(({ points }) => points > 0)
    : rolls;
  const mostFaces = Math.max(...scoringRolls.map(({ faces }) => faces));
  const clearest = scoringRolls
    .filter(({ faces }) => faces === mostFaces)
    .sort((a, b) => a.points - b.points);
  const { dice = [], points = 0 } = clearest[Math.floor(clearest.length / 2)] ?? {};
  return { dice, points };
}
