import type { Guest } from "./guests.ts";
import { isNameHeading, looksLikeHeadings, namedColumns, plain } from "./roster-columns.ts";
import { nobodyOn } from "./roster-people.ts";
import { filledCells, type Row } from "./roster-rows.ts";

const TITLE =
  /\b(?:bun[ck]o|roster|list|night|club|group|party|sign.?ups?|players|guests|members|names|attendance|report|export(?:ed)?|generated|sheet ?\d*|(?:19|20)\d\d)\b|:$|^table \d+$/i;
const TOTAL = /^(?:grand )?total\b/i;
/** Further down a list, this is someone whose name the host doesn't know yet. */
const UNNAMED = /^(?:member|guest|player|friend|sub)$/i;
/** How far down a list its headings are looked for. */
const TOP_ROWS = 20;

/** A list with its titles, headings and total set aside. */
export interface Sections {
  readonly body: readonly Row[];
  /** The row that heads its columns, if it has several. */
  readonly heading?: Row;
  readonly setAside: readonly Guest[];
}

/** Finds where the people are. `column` may be one of the headings. */
export function sectionsOf(rows: readonly Row[], column = ""): Sections {
  const first = rows.findIndex((row) => !isTitle(row));
  const heading = headingIn(rows, first, column);
  const dividers = dividersIn(rows);
  const noteOn = (row: Row, index: number): string | undefined => {
    const [cell = "", ...others] = filledCells(row);
    if (heading ? row.line < heading.line : index < first || (first < 0 && rows.length > 1))
      return "A title";
    if (TOTAL.test(cell)) return "A total";
    const isLabel = /[:：]$/.test(cell) || (isNameHeading(cell) && !UNNAMED.test(cell));
    const isHeading = row.cells.join() === heading?.cells.join() || dividers.includes(row);
    return isHeading || (others.length === 0 && isLabel) ? "A heading" : undefined;
  };
  const notes = rows.map(noteOn);
  return {
    body: rows.filter((_, index) => !notes[index]),
    heading: heading && filledCells(heading).length > 1 ? heading : undefined,
    setAside: rows.flatMap((row, index) => (notes[index] ? nobodyOn(row, notes[index]) : [])),
  };
}

function headingIn(rows: readonly Row[], first: number, column: string): Row | undefined {
  const top = rows.slice(0, Math.min(TOP_ROWS, rows.length - 1));
  const below = (row: Row): Row[] => rows.filter(({ line }) => line > row.line);
  const wide = top.filter((row) => filledCells(row).length > 1 && !isTitle(row));
  const isAskedFor = (cell: string): boolean => /\D/.test(column) && plain(cell) === plain(column);
  const headsList = (row: Row, index: number): boolean => {
    const [cell = "", ...others] = filledCells(row);
    // A lone "Guests" further down divides a list, and makes no title of the people above it.
    const isNearTop = index <= first + Number(!UNNAMED.test(cell)) || /name/i.test(cell);
    return (
      others.length === 0 &&
      (isNameHeading(cell) ? isNearTop : index === first && /\bnames?\b/i.test(cell))
    );
  };
  return (
    top.find(({ cells }) => cells.some(isAskedFor)) ??
    wide.find((row) => row.cells.some(isNameHeading) && namedColumns(row, below(row)).length > 0) ??
    wide.slice(0, 1).find((row) => looksLikeHeadings(row, below(row))) ??
    top.find(headsList)
  );
}

/** In a list of full names in blocks, the single words that head every block. */
function dividersIn(rows: readonly Row[]): Row[] {
  const isWord = ({ cells }: Row): boolean => !/[ ,]/.test(cells.join());
  const startsBlock = (row: Row, index: number): boolean => rows[index - 1]?.line !== row.line - 1;
  const starts = rows.filter(startsBlock);
  const isSo = rows.every((row, index) => isWord(row) === startsBlock(row, index));
  return isSo && starts.length > 1 && rows.length >= 2 * starts.length ? starts : [];
}

function isTitle(row: Row): boolean {
  const [first = "", ...rest] = filledCells(row);
  const isRecord = rest.length > 2 || (rest.length > 0 && /^\d/.test(first));
  return !isRecord && TITLE.test(first) && !isNameHeading(first);
}
