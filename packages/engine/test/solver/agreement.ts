import { indexOf, reachableTotals, UPPER_SET } from "../../src/solver/states.ts";
import { built } from "./built.ts";

/** What perfect play averages, from independent solvers in double precision. */
export const AVERAGES = { forced: 254.587729, free: 254.589609, none: 245.870775 };

/** How far apart the kernel and the plain solver are over the reachable states of some sets. */
export async function compareSolvers(rules, sets) {
  const { kernelFor, solveWithKernel } = built("kernel");
  const fast = solveWithKernel(await kernelFor(rules), rules);
  const plain = built("plain").solveWithoutKernel(rules, sets);
  const totals = reachableTotals();
  const gaps = sets.flatMap((set) =>
    totals[set & UPPER_SET].map((upper) =>
      Math.abs(fast[indexOf(set, upper)] - plain[indexOf(set, upper)]),
    ),
  );
  const worst = gaps.reduce((most, gap) => Math.max(most, gap));
  return { states: gaps.length, worst, plainAverage: plain[indexOf(0, 0)] };
}
