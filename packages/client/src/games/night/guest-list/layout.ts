import { BULLET, isPlain, isWords, keyOf, mostly, splitName } from "./cells.ts";
import { filled, type Row } from "./rows.ts";

/** A heading that may stand over names. */
export const NAMES = /name|^(?:first|last|player|guest|member|attendee|nom|nombre|名前|氏名)s?$/;
/** A line that only says that names follow, so that it is no answer. */
const ONLY_NAMES =
  /^(?:(?:.*your|full|first|player|guest) )?names?\??$|^(?:player|guest|member|attendee)s$|^(?:noms?|nombres?|namen|名前|氏名)$/;
/** A total, a spreadsheet's note of its separator, a fence, a ruled line or an empty slot. */
const NOBODY = /^(?:(?:grand )?total\b|sep=|```|[-=_:]{3,}$|\d+[.)]$)/i;
/** Words of which only the first has a capital, as in "Out of town". */
const PHRASE = /^[\p{L}'’]+(?: [\p{Ll}'’]+)+$/u;
/** A line of nothing but words, of which the last could be part of a name. */
const LAST_WORD = /^([\p{L}'’ ]+) ([\p{Lu}\p{Lo}]\p{L}*)$/u;

/** A row, with its section's heading. A doubtful one may be a title or a person. */
export interface Line extends Row {
  readonly kind: "people" | "doubtful" | "A title" | "A heading" | "Not a name";
  readonly section?: string;
}

/** The row that heads the columns. The host may have `named` some of its cells. */
export function headingOf(rows: readonly Row[], named: readonly string[]): Row | undefined {
  const top = rows.filter((row) => filled(row).length > 1).slice(0, 6);
  const has = (row: Row, test: (cell: string, below: string[]) => boolean): boolean => {
    const later = rows.filter(
      ({ line, cells }) => line > row.line && `${cells}` !== `${row.cells}`,
    );
    const below = (column: number): string[] => later.flatMap(({ cells }) => cells[column] || []);
    return row.cells.some((cell, column) => cell && test(cell, below(column)));
  };
  const isData = (cell: string): boolean => !isWords(cell) || isPlain(cell);
  const headsNames = (cell: string, below: string[]): boolean =>
    NAMES.test(keyOf(cell)) && mostly(below, isWords) && !below.includes(cell);
  const standsOut = (row: Row): boolean =>
    has(row, (_, below) => mostly(below, isData)) && !filled(row).some(isData);
  return (
    top.find(({ cells }) => cells.some((cell) => /\D/.test(cell) && named.includes(keyOf(cell)))) ??
    top.find((row, index) => (!index || /name/i.test(`${row.cells}`)) && has(row, headsNames)) ??
    top.find(({ cells }) => rows.length === 1 && /name/i.test(`${cells.slice(1)}`)) ??
    top.slice(0, 1).find(standsOut)
  );
}

/** Says what each row is, and which section it is in. */
export function linesOf(written: readonly Row[], heading: Row | undefined): Line[] {
  const rows = heading ? written : withEndsParted(asSections(written)).flatMap(asProse);
  const at = (n: number): string => rows[n]?.cells.filter(Boolean).join(", ") ?? "";
  const follows = (n: number): boolean => rows[n]?.line === (rows[n - 1]?.line ?? -1) + 1;
  // Empty lines part a list into blocks, whose first lines may be headings.
  const inner = rows.flatMap((_, n) => (follows(n) ? at(n) : []));
  const areFull = inner.length > 2 && inner.every((text) => text.includes(" "));
  const standsOut = (n: number): boolean =>
    (areFull && !/ /.test(at(n))) || (BULLET.test(at(n + 1)) && !BULLET.test(at(n)));
  const areHeaded = rows.some((_, n) => !follows(n) && isPlain(at(n)));
  const headsBlock = (n: number): boolean =>
    inner.length < rows.length - 1 && (areHeaded || standsOut(n) || PHRASE.test(at(n)));
  const isDated = rows.length > 2 && /^[^-(]*(?:\d{4}|\d[/:]\d|bun[ck]o)/i.test(at(0));
  // One sign of a title raises a question, and two settle it.
  const signs = [isDated, !follows(1) && follows(2), isLabel(at(1)), standsOut(0)].filter(Boolean);
  const startsCount = (n: number): boolean => /^1[.)]/.test(at(n + 1)) && !BULLET.test(at(n));
  // An answer that lacks its name stands in the column of answers, and heads nothing.
  const answerColumns = new Set(
    rows.flatMap((row) => (filled(row).length > 1 ? row.cells.findIndex(isPlain) : [])),
  );
  const kindOf = ({ line, cells }: Row, n: number): Line["kind"] => {
    const isAlone =
      cells.filter(Boolean).length === 1 && !answerColumns.has(cells.findIndex(Boolean));
    if (NOBODY.test(at(n))) return "Not a name";
    if (`${cells}` === `${heading?.cells}` || (isAlone && isLabel(at(n)))) return "A heading";
    if (heading && line < heading.line) return rows.indexOf(heading) > 3 ? "doubtful" : "A title";
    if (n === 0 && isAlone && signs.length > 1) return "A title";
    if (isAlone && !follows(n) && follows(n + 1) && headsBlock(n)) return "A heading";
    if (n > 0 && isAlone && startsCount(n)) return "A heading";
    return n === 0 && isAlone && signs.length > 0 ? "doubtful" : "people";
  };
  let section: string | undefined;
  return rows.map((row, n) => {
    const kind = kindOf(row, n);
    if (kind === "A heading" && row.line !== heading?.line && filled(row).length === 1)
      section = ONLY_NAMES.test(keyOf(at(n))) ? undefined : at(n);
    return { ...row, kind, section };
  });
}

function isLabel(text: string): boolean {
  return /[:：]$|^【.*】$/.test(text) || isPlain(text) || ONLY_NAMES.test(keyOf(text));
}

/** Lists that stand side by side, under "Yes" and "No", are read one after the other. */
function asSections(rows: readonly Row[]): readonly Row[] {
  const [top] = rows;
  if (!top?.cells[1] || !top.cells.slice(0, 2).every(isPlain)) return rows;
  const length = Math.max(...rows.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, n) => [
    { line: top.line, cells: [`${top.cells[n] || `Column ${n + 1}`}:`] },
    ...rows.slice(1).flatMap(({ line, cells }) => (cells[n] ? { line, cells: [cells[n]] } : [])),
  ]).flatMap((section) => (section.length > 1 ? section : []));
}

/** Last words are answers if most are a yes or a no or, in a script without capitals, the same. */
function withEndsParted(rows: readonly Row[]): readonly Row[] {
  const parts = rows.map(({ cells }) => LAST_WORD.exec(`${cells}`) ?? []);
  const ends = parts.map(([, , end = ""]) => end);
  const isShared = (end: string, n: number): boolean =>
    /\p{Lo}/u.test(end) && ends.indexOf(end) < n;
  if (!mostly(ends, isPlain) && !mostly(ends, isShared)) return rows;
  return rows.map((row, n) =>
    ends[n] ? { ...row, cells: [`${parts[n]?.[1]}: ${ends[n]}`] } : row,
  );
}

/** "Coming: Ann, Bo" is a heading and its people, and "Eve (away, sorry)" is one person. */
function asProse({ line, cells }: Row): Row[] {
  const text = cells.filter(Boolean).join(", ");
  const [, label = "", name = ""] = /^(.+?)(?:: (.+))?$/.exec(cells[0] ?? "") ?? [];
  const isHeaded = (name || cells[1]) && isLabel(label) && (name || !isPlain(label));
  if (isHeaded) return [[label], [name, ...cells.slice(1)]].map((cells) => ({ line, cells }));
  const [one, words] = splitName(text.replace(BULLET, ""), true);
  const isOne = words && !one.includes(",") && !/, (?!Yes$|No$)[\p{Lu}\d]|@/u.test(text);
  return [{ line, cells: isOne ? [text] : cells }];
}
