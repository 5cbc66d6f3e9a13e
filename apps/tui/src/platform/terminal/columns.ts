import stringWidth from "string-width";
import { fit } from "./fit.ts";

/** Lines up rows of cells. `alignments` has an `l` or an `r` for each column. */
export function columns(rows: readonly (readonly string[])[], alignments: string): string[] {
  const widths = [...alignments].map((_, column) =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))),
  );
  return rows.map((row) =>
    row
      .map((cell, at) => fit(cell, widths[at] ?? 0, alignments[at] === "r" ? "right" : "left"))
      .join("  ")
      .trimEnd(),
  );
}
