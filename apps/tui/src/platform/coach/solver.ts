import { type Solver, solve as solveSilently } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { warn } from "../cli/failure.ts";
import { progressBar } from "../cli/progress.ts";
import { canRunSimd } from "./simd.ts";

/** A solve that is over sooner shows no progress. */
const SLOW_MILLISECONDS = 500;

/** Solves for a command. If that is slow, standard error says so and shows the progress. */
export function solve(variant: Variant): Promise<Solver<BoxId>> {
  if (!canRunSimd()) {
    warn("Solving the slow way, without WebAssembly SIMD. This can take 20 seconds or more.");
  }
  return solveSilently(variant, { onProgress: progressBar(1, SLOW_MILLISECONDS) });
}
