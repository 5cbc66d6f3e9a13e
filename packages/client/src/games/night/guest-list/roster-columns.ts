import { MAX_NAME_LENGTH } from "@rattlecup/engine";
import type { Row } from "./roster-rows.ts";

const PEOPLE =
  "(?:player|guest|member|attendee|participant|person|people|ladies|friend|regular|sub(?:stitute)?)'?s?";
const NAME = new RegExp(
  `^(?:(?:full|display|your|${PEOPLE}) ?)?names?$|^${PEOPLE}$|^(?:who|nombres?|noms?|namen|名前|氏名)$`,
);
const FIRST_NAME = /^(?:first|given|fore) ?(?:names?)?$/;
const LAST_NAME = /^(?:last|family|sur) ?(?:names?)?$/;
const ABOUT_NAMES = /^[^:]*\bnames?\b[^:]*$/;
const NOT_A_NAME =
  /\S@\S+\.|:\/\/|^(?:y|n|x|yes|no|maybe|true|false|paid|unpaid|n\/a|member|guest|player|friend|[-\d.,]+e[-+]?\d+)$|\d[-/. ]\w+[-/., ]+\d/i;

/** Whether a cell says that names follow. */
export function isNameHeading(cell: string): boolean {
  return [NAME, FIRST_NAME, LAST_NAME].some((pattern) => pattern.test(plain(cell)));
}

/** The columns that are mostly words, rather than numbers, dates, addresses or ticks. */
export function columnsOfWords(rows: readonly Row[]): number[] {
  return filledColumns(rows).filter((column) => {
    const cells = rows.map(({ cells }) => cells[column] ?? "").filter(Boolean);
    return cells.filter(couldBeName).length >= cells.length / 2;
  });
}

/** The columns that have anything in them. */
export function filledColumns(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return [...Array(width).keys()].filter((column) => rows.some(({ cells }) => cells[column]));
}

/** The columns that make up a name, if the headings leave no doubt. Otherwise there are none. */
export function namedColumns({ cells }: Row, body: readonly Row[]): number[] {
  const words = columnsOfWords(body);
  const under = (pattern: RegExp): number[] =>
    words.filter((column) => pattern.test(plain(cells[column] ?? "")));
  const [[first], [whole], [last]] = [under(FIRST_NAME), under(NAME), under(LAST_NAME)];
  const isWhole = whole !== undefined && (first === undefined) === (last === undefined);
  const parts = (isWhole ? [whole] : [first, whole, last]).filter((part) => part !== undefined);
  return parts.length > 0 || under(ABOUT_NAMES).length > 1 ? parts : under(ABOUT_NAMES);
}

/** Whether a list's first row speaks of names, or has words above dates, numbers or addresses. */
export function looksLikeHeadings({ cells }: Row, body: readonly Row[]): boolean {
  if (cells.some((cell) => ABOUT_NAMES.test(plain(cell)))) return true;
  const words = columnsOfWords(body);
  const isAboveData = (column: number): boolean =>
    !words.includes(column) && couldBeName(cells[column] ?? "");
  return !/[\d@]/.test(cells.join()) && filledColumns(body).some(isAboveData);
}

/** A heading as it is compared: without capitals, underscores or a closing colon. */
export function plain(cell: string): string {
  return cell.toLowerCase().replace(/[-_]/g, " ").replace(/’/g, "'").replace(/[:*]$/, "").trim();
}

function couldBeName(cell: string): boolean {
  return /[\p{L}\p{So}]/u.test(cell) && !NOT_A_NAME.test(cell.slice(0, 2 * MAX_NAME_LENGTH));
}
