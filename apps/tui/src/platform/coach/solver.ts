import { type Solver, solve as solveSilently } from "@rattlecup/engine/solver";
import type { BoxId, JokerRule } from "@rattlecup/engine/yahtzee";
import { warn } from "../cli/failure.ts";
import { canRunSimd } from "./simd.ts";

/** Solves for a command. If that will be slow, it first says so on standard error. */
export function solve(rules?: JokerRule): Promise<Solver<BoxId>> {
  if (!canRunSimd()) {
    warn("Solving the slow way, without WebAssembly SIMD. This can take 20 seconds or more.");
  }
  return solveSilently(rules);
}
