import Papa from "papaparse";

/** A line of a list that has something on it. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The comma is last, because a list with another separator may have commas inside its cells. */
const SEPARATORS = ["\t", ";", "|", "、", "，", ","];
const MAX_CELL_LENGTH = 300;
/** What contact lists, word processors and old editors leave in text, unseen. */
const INVISIBLE = /[\cZ\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** The time before a message that was copied from a chat, and the address after a mail's recipient. */
const STAMPS = /^\[\d[\d\s/.,:APM]{8,24}\] |(?<=[\p{L}"]) <[^\s<>@]+@[^\s<>]+>/gmu;
const NAME_SUFFIX = /, ?(jr|sr|ii|iii)\b(?=\.?[ \t]*(?:$|[,;\t"]))/gim;

/** Splits text into rows of tidy cells, by whichever separator most of its lines have. */
export function rowsOf(text: string): Row[] {
  const plain = text.replace(INVISIBLE, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const splitRows = (rows: Row[]): number => rows.filter(({ cells }) => cells.length > 1).length;
  const [rows = []] = SEPARATORS.filter((mark) => mark === "," || plain.includes(mark))
    .map((separator) => split(plain.replace(STAMPS, "").replace(NAME_SUFFIX, " $1"), separator))
    .toSorted((a, b) => splitRows(b) - splitRows(a));
  return rows;
}

/** A row's cells, without the empty ones. */
export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

function split(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Quotation marks that don't pair up belong to a nickname, not to the file's format.
  const lines = errors.length > 0 ? text.split("\n").map((line) => line.split(delimiter)) : data;
  const rows = lines.map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }));
  return rows.filter((row) => filled(row).length > 0);
}

function tidy(cell: string): string {
  const text = cell.normalize().replace(/\s+/g, " ").trim().slice(0, MAX_CELL_LENGTH);
  return text.replace(/^=?["“]([^"“”]*)["”]$/, "$1").replace(/^'(?=[-=+@\d])/, "");
}
