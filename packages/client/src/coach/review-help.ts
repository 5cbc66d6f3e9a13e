import { LAST_TURNS } from "@rattlecup/engine/solver";
import { BOLD, GRADES } from "./grades.ts";

/** How a review grades, for its help: the two scales, and each grade's limits on both. */
export function describeGrades(): { scales: string; grades: [name: string, meaning: string][] } {
  return {
    scales: `A move is graded by the points that it costs on average. In the last ${LAST_TURNS} rounds of a game that can still be won or lost, it is graded by the chance of winning that it gives up: from 30% to 28% is −2.0%.`,
    grades: [
      ...GRADES.map(({ name, under, underChance }): [string, string] => [
        name,
        Number.isFinite(under)
          ? `Costs under ${under} ${under === 1 ? "point" : "points"}, or under ${underChance}%`
          : "Costs more than that",
      ]),
      [BOLD.name, BOLD.summary],
    ],
  };
}

/** What goes with every chart or table of the chances of winning. */
export const TIES_ARE_SHARED = "A tie counts as a share of a win.";
