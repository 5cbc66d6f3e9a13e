import Papa from "papaparse";

/** A line of a name list that has something on it. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/**
 * The comma is tried last, because a list with another separator may have commas inside its cells.
 */
const SEPARATORS = ["\t", ";", "|", "、", "，", ","];

/** What contact lists and word processors leave in pasted text, unseen. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const LIST_MARKER = /^(?:\d{1,3}[.)] ?(?=\D)|[-*–] |[•◦·☐] ?)/u;
const NAME_SUFFIX = /, ?(jr|sr|ii|iii)\b(?=\.?[ \t]*(?:$|[,;\t"]))/gim;
/** A comment, a spreadsheet's note of its separator, a fence, a ruled line, or an end-of-file mark. */
const NOT_CONTENT = /^(?:#+ |sep=|```|[-=_:]{3,}$|\cZ$)/i;

/** Splits text into rows of tidy cells, by whichever separator most of its lines have. */
export function rowsOf(text: string): Row[] {
  const plain = text
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(NAME_SUFFIX, " $1");
  const splits = SEPARATORS.filter((separator) => separator === "," || plain.includes(separator))
    .map((separator) => split(plain, separator))
    .toSorted((a, b) => splitRows(b) - splitRows(a));
  return (splits[0] ?? []).map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, cells.findLastIndex(Boolean) + 1),
  }));
}

/** A row's cells, without the empty ones. */
export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

function split(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Quotation marks that don't pair up belong to a nickname, not to the file's format.
  const lines = errors.length > 0 ? text.split("\n").map((line) => line.split(delimiter)) : data;
  return lines
    .map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }))
    .filter((row) => filledCells(row).length > 0 && !NOT_CONTENT.test(filledCells(row)[0] ?? ""));
}

function splitRows(rows: readonly Row[]): number {
  return rows.filter(({ cells }) => cells.length > 1).length;
}

function tidy(cell: string): string {
  return cell
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^=?["“]([^"“”]*)["”]$/, "$1")
    .replace(LIST_MARKER, "")
    .replace(/^'(?=[-=+@\d])/, "");
}
