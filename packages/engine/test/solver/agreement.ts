import { built } from "./built.ts";

/** What perfect play averages, from independent solvers in double precision. */
export const AVERAGES = { forced: 254.587729, free: 254.589609, none: 245.870775 };

/** The solver's model of a checked variant. */
export const modelOf = (variant) => new (built("model").Model)(variant);

/** How far apart the kernel and the plain solver are, over the reachable states with few enough boxes open. */
export async function compareSolvers(variant, mostOpen = Infinity) {
  const model = modelOf(variant);
  const { states } = model;
  const { loadKernels, solveWithKernel } = built("kernel");
  const sets = states.everySet().filter((set) => states.openIn(set).length <= mostOpen);
  const fast = solveWithKernel((await loadKernels()).forAverages, model, sets);
  const plain = built("plain").solveWithoutKernel(model, sets);
  const { reachableTotals, UPPER_SET } = built("upper-totals");
  const totals = reachableTotals(states.bonusAt);
  const gaps = sets.flatMap((set) =>
    totals[set & UPPER_SET].map((upper) => {
      const index = states.indexOf(set, upper);
      return Math.abs(fast[index] - plain[index]);
    }),
  );
  const worst = gaps.reduce((most, gap) => Math.max(most, gap));
  return { states: gaps.length, worst, plainAverage: plain[0] };
}
