import { MAX_NAME_LENGTH } from "@rattlecup/engine";
import { filledCells, type Row } from "./roster-rows.ts";

const PEOPLE = "(?:player|guest|member|attendee|participant|person|people|ladies|friend)'?s?";
const NAME = new RegExp(
  `^(?:(?:full|display|your|${PEOPLE}) ?)?names?$|^${PEOPLE}$|^(?:who|nombres?|noms?|namen|名前|氏名)$`,
);
const FIRST_NAME = /^(?:first|given|fore) ?(?:names?)?$/;
const LAST_NAME = /^(?:last|family|sur) ?(?:names?)?$/;
const OTHER_HEADING =
  /^(?:e ?mail(?: address)?|phone(?: number)?|mobile|rsvp|paid|notes?|address)$/;
const INDEX_HEADING = /^(?:|#|no\.?|id|number|date|table|seat)$/;
const ROLE = /^(?:member|guest|player|friend)$/i;
const TITLE =
  /\b(?:bun[ck]o|roster|list|night|club|group|party|sign.?ups?|players|guests|members|names|attendance|report|export(?:ed)?|generated|sheet ?\d*|(?:19|20)\d\d)\b|:$|^table \d+$/i;
const TOTAL = /^(?:grand )?total\b/i;
const NOT_A_NAME =
  /\S@\S+\.|:\/\/|^(?:y|n|x|yes|no|maybe|true|false|paid|unpaid|n\/a|[-\d.,]+e[-+]?\d+)$|\d[-/. ]\w+[-/., ]+\d/i;

/** A list with its title, headings and total set aside. */
export interface Sections {
  readonly body: readonly Row[];
  readonly leftOut: readonly Row[];
  /** The columns that make up a name, if the headings say. */
  readonly nameColumns?: readonly number[];
}

/** Finds where the names begin. */
export function sectionsOf(rows: readonly Row[]): Sections {
  const [only] = rows;
  if (only && rows.length === 1 && isLabelledLine(only)) {
    return { body: [{ ...only, cells: only.cells.slice(1) }], leftOut: [] };
  }
  const afterTitles = rows.findIndex((row) => !isTitle(row));
  const at = rows.findIndex(
    (row, index) => isHeading(row) && (index <= afterTitles || !isStandIn(row)),
  );
  const heading = rows[at];
  const hasColumns = heading !== undefined && filledCells(heading).length > 1;
  // Whatever is above a heading is a title, unless the heading only divides a plain list.
  const isAtTop =
    heading && (hasColumns || at <= afterTitles + 1 || /name/i.test(heading.cells.join()));
  const start = isAtTop ? at + 1 : afterTitles;
  const isBody = (row: Row, index: number): boolean =>
    index >= start &&
    (isStandIn(row) || !isHeading(row)) &&
    !isDivider(row) &&
    !TOTAL.test(filledCells(row)[0] ?? "");
  const body = rows.filter(isBody);
  const leftOut = rows.filter((row, index) => !isBody(row, index));
  return { body, leftOut, nameColumns: hasColumns ? nameColumnsOf(heading, body) : undefined };
}

/** Whether most of a column could be names, rather than numbers, dates, addresses or ticks. */
export function holdsNames(rows: readonly Row[], column: number): boolean {
  const cells = rows.map(({ cells }) => cells[column] ?? "").filter((cell) => cell !== "");
  return cells.filter(couldBeName).length > cells.length / 2;
}

function couldBeName(cell: string): boolean {
  return /[\p{L}\p{So}]/u.test(cell) && !NOT_A_NAME.test(cell.slice(0, 2 * MAX_NAME_LENGTH));
}

function nameColumnsOf({ cells }: Row, body: readonly Row[]): number[] | undefined {
  // A column headed "Player" may hold only their numbers.
  const hasNames = (column: number): boolean =>
    body.some((row) => couldBeName(row.cells[column] ?? ""));
  const find = (pattern: RegExp): number =>
    cells.findIndex((cell, column) => pattern.test(plain(cell)) && hasNames(column));
  const [first, whole, last] = [find(FIRST_NAME), find(NAME), find(LAST_NAME)];
  const isWhole = whole >= 0 && first < 0 === last < 0;
  const columns = (isWhole ? [whole] : [first, whole, last]).filter((column) => column >= 0);
  return columns.length > 0 ? columns : undefined;
}

function isHeading({ cells }: Row): boolean {
  const [first = "", ...rest] = cells;
  if (cells.filter((cell) => OTHER_HEADING.test(plain(cell))).length > 1) return true;
  // "Ann, Member" is a person and her standing.
  return cells.some(isNameHeading) && (isLabel(first) || !rest.some((cell) => ROLE.test(cell)));
}

/** "Guest", further down a list, is someone whose name the host doesn't know yet. */
function isStandIn({ cells: [first = ""] }: Row): boolean {
  return ROLE.test(first);
}

/** "Subs:", on a line of its own. */
function isDivider(row: Row): boolean {
  const [first = "", ...rest] = filledCells(row);
  return rest.length === 0 && /[:：]$/.test(first);
}

/** "Names, Ann, Bo, Cy, Di". */
function isLabelledLine(row: Row): boolean {
  const [first = "", ...rest] = filledCells(row);
  return isNameHeading(first) && rest.length > 0 && !rest.some(isLabel);
}

function isNameHeading(cell: string): boolean {
  return [NAME, FIRST_NAME, LAST_NAME].some((pattern) => pattern.test(plain(cell)));
}

function isLabel(cell: string): boolean {
  return isNameHeading(cell) || OTHER_HEADING.test(plain(cell)) || INDEX_HEADING.test(plain(cell));
}

function isTitle(row: Row): boolean {
  const [first = "", ...rest] = filledCells(row);
  return rest.length < 3 && TITLE.test(first);
}

function plain(cell: string): string {
  return cell.toLowerCase().replace(/[-_]/g, " ").replace(/’/g, "'").replace(/[:*]$/, "").trim();
}
