import { parseVariant } from "@rattlecup/engine/yahtzee";

/** One family's rules, as their file has them. */
export const GRANS_RULES = {
  name: "Gran's rules",
  rolls: 4,
  bonus: { at: 70, points: 40 },
  extra: { bonus: 50, joker: "free" },
  lower: [
    { id: "twoPairs", name: "Two Pairs", alike: [2, 2], points: "matched", plus: 10 },
    { id: "fullHouse", name: "Full House", alike: [3, 2], orFiveAlike: true, points: 30 },
    { id: "straight", name: "Straight", run: 5, points: 40 },
    { id: "big", name: "The Big One", alike: [5], points: "sum", plus: 50 },
  ],
};

/** The smallest card. */
export const SMALLEST = parseVariant({
  name: "One throw",
  rolls: 1,
  lower: [{ id: "any", name: "Anything", points: "sum" }],
});

const NAMES = ["山田".repeat(20), "🎲".repeat(40), "<b>Bold</b>", "=1+1", "Total"];

/** The card that is hardest to draw: the most boxes, the longest names and five-digit totals. */
export const LARGEST = parseVariant({
  name: "長い".repeat(20),
  rolls: 5,
  bonus: { at: 105, points: 1000 },
  extra: { bonus: 1000, joker: "forced" },
  lower: Array.from({ length: 10 }, (_, index) => ({
    id: `box${index}`,
    name: NAMES[index] ?? `Box ${index} has a name that goes on and on.`,
    ...(index === 9 ? { alike: [5] } : index % 2 ? { alike: [3, 2], orFiveAlike: true } : {}),
    points: index % 2 ? "sum" : 1000,
    plus: 1000,
  })),
});
