import Papa from "papaparse";

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. A game's random id is none of those. */
const NOT_TAKEN_AS_TEXT =
  /^(?!(?=.*[a-df])[\da-f]{24}$)[-=+@＝＋－＠\d\t\r]|^[($€£.]+\d|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d/i;

/**
 * A file for a spreadsheet, in which text stays text and a `Date` is in ISO 8601. The byte order
 * mark tells Excel that it is UTF-8.
 */
export function csvOf(fields: string[], data: unknown[][]): string {
  const options = {
    escapeFormulae: NOT_TAKEN_AS_TEXT,
    quotes: (cell: unknown) => typeof cell === "string",
  };
  return `\ufeff${Papa.unparse([fields, ...data], options)}\r\n`;
}
