import type { Advice } from "@rattlecup/engine/solver";
import { hintLines } from "@rattlecup/table/coach/hints";
import { PERFECT_MEANS, tenths } from "@rattlecup/table/coach/words";
import { columns } from "./columns.ts";

/** Every option of a position as a table, best first. */
export function adviceLines(options: readonly Advice[]): string[] {
  const rows = hintLines(options).map(({ move, advice, verdict }) => [
    move,
    tenths(advice.expected),
    verdict,
  ]);
  return [...columns([["Move", "Expected total"], ...rows], "lrl"), "", PERFECT_MEANS];
}
