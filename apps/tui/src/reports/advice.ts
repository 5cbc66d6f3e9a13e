import { hintLines, PERFECT_MEANS, tenths } from "@rattlecup/client/coach";
import type { Advice } from "@rattlecup/engine/solver";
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
