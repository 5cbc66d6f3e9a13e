import { hintLines, tenths } from "@rattlecup/client/coach";
import type { Explained, Position } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { columns } from "./columns.ts";

/** Every option of a position as a table, best first, each over its reason. */
export function adviceLines(
  options: readonly Explained<BoxId>[],
  context: { readonly position: Position<BoxId>; readonly variant: Variant },
  target?: number,
): string[] {
  const lines = hintLines(options, context);
  const rows = lines.map(({ move, advice: { expected, chance }, verdict }) =>
    chance === undefined
      ? [move, tenths(expected), verdict]
      : [move, tenths(expected), `${(100 * chance).toFixed(2)}%`],
  );
  const heading = [
    "Move",
    "Expected total",
    target === undefined ? "" : `Chance of ${target} or more`,
  ];
  const [head = "", ...table] = columns([heading, ...rows], target === undefined ? "lrl" : "lrr");
  return [head, ...table.flatMap((row, index) => [row, `  ${lines[index]?.reason}`])];
}
