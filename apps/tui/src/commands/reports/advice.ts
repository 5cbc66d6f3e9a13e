import { hintLines, hintOf, tenths } from "@rattlecup/client/coach";
import type { Explained, Position, Result } from "@rattlecup/engine/solver";
import type { BoxId, Variant } from "@rattlecup/engine/yahtzee";
import { columns } from "../../platform/terminal/columns.ts";

/** Every option of a position as a table, best first, each over its reason. A target adds what it takes. */
export function adviceLines(
  options: readonly Explained<BoxId>[],
  context: { readonly position: Position<BoxId>; readonly variant: Variant },
  facts?: { readonly goal: { target: number }; readonly needed: readonly Result<BoxId>[] },
): string[] {
  const lines = hintLines(options, context);
  const rows = lines.map(({ move, advice: { expected, chance }, verdict }) =>
    chance === undefined
      ? [move, tenths(expected), verdict]
      : [move, tenths(expected), `${(100 * chance).toFixed(2)}%`],
  );
  const heading = ["Move", "Expected total", facts ? `Chance of ${facts.goal.target} or more` : ""];
  const [head = "", ...table] = columns([heading, ...rows], facts ? "lrr" : "lrl");
  return [
    head,
    ...lines.flatMap(({ reason }, index) => [
      table[index] ?? "",
      ...(reason ? [`  ${reason}`] : []),
    ]),
    ...(facts ? ["", hintOf(options, context, facts).outlook] : []),
  ];
}
