// A Yahtzee bot that chases its commonest face, and then takes the most points on offer.

/** @type {import("@rattlecup/engine/solver").Strategy<string>} */
export default function greedy({ dice, rollsLeft, options }) {
  // A turn starts with no dice on the table.
  if (dice.length === 0) return { type: "roll", keep: [] };

  const count = (face) => dice.filter((die) => die === face).length;
  const [commonest] = dice.toSorted((a, b) => count(b) - count(a) || b - a);
  // A move names the dice to keep by their positions, from 0 to 4.
  const keep = [...dice.keys()].filter((position) => dice[position] === commonest);
  if (rollsLeft > 0 && keep.length < dice.length) return { type: "roll", keep };

  const [best] = options.toSorted((a, b) => b.points - a.points);
  return { type: "score", category: best.category };
}
