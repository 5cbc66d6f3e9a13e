import { TABLE_SIZE } from "@rattlecup/engine/night";
import { BULLET, isData, isPlain, keyOf, splitName } from "./cells.ts";
import { filled, type Row } from "./rows.ts";

/** A column's heading that says that names are below it. */
export const NAMES =
  /\bname|name\b|^(?:first|last|player|guest|member|attendee|(?:pré)?nom|nombre|名前|氏名)s?$/;
/** A line that says so and nothing more, and is therefore no answer. */
const ONLY_NAMES =
  /^(?:(?:.*your|full|first|player|guest) )?names?\??$|^(?:player|guest|member|attendee)s$|^(?:noms?|nombres?|namen|名前|氏名)$/;
/** A total, a spreadsheet's note of its separator, a fence, a ruled line or an empty slot. */
const NOBODY = /^(?:(?:grand )?total\b|sep=|```|[-=_:]{3,}$|\d+[.)]$)/i;
/** A date or the name of the game, before any words that are marked off from a name. */
const OCCASION = /^[^-(]*(?:\d{4}|\d[/:]\d|bun[ck]o)/i;
/** Words of which only the first has a capital: "Out of town", but also "Bo is late". */
const PHRASE = /^\p{Lu}[\p{L}'’]*(?: [\p{Ll}'’]+)+$/u;
/** A line that ends in a count, as "Maybe (2)" does. */
export const COUNTED = / \(\d+\)$/;
/** A line between marks, as in "*Waitlist*" or "-- Subs --". */
const FRAMED = /^([*_=-]).+\1$/;
/** How the answer begins that people get for standing below such words. */
export const BELOW = "Below “";

/** A row and the headings above it. A doubtful row may be a title or a person. */
export interface Line extends Row {
  readonly kind: "people" | "doubtful" | "A title" | "A heading" | "Not a name";
  readonly sections: readonly string[];
}

/** Whether a line can only be a heading. No name starts with a negation, as "Won't be there" does. */
export const isLabel = (text: string): boolean =>
  /[:：]$|^【.*】$|^\w+n['’]t /i.test(text) || isPlain(text) || ONLY_NAMES.test(keyOf(text));

/** Whether a line is a phrase, and not a name with a plain answer, as "Ann yes" is. */
const isPhrase = (text: string): boolean => PHRASE.test(text) && !isPlain(splitName(text, true)[1]);

/** The row that heads the columns: the host has `named` it, or it stands over names or data. */
export function headingOf(rows: readonly Row[], named: readonly string[]): Row | undefined {
  const wide = rows.filter((row) => filled(row).length > 1);
  const has = (row: Row, test: (key: string, below: string | undefined) => boolean): boolean => {
    const next = (n: number) => rows.find((it) => it.line > row.line && it.cells[n])?.cells[n];
    return row.cells.some((cell, n) => cell && test(keyOf(cell), next(n)));
  };
  const headsNames = (row: Row, n: number): boolean =>
    has(row, (key, below) => {
      if (!NAMES.test(key) || (n > 0 && !key.includes("name"))) return false;
      if (!below) return rows.length === 1 && !isLabel(`${row.cells[0]}`);
      return !isData(below) && keyOf(below) !== key;
    });
  const headsData = (row: Row): boolean =>
    !filled(row).some(isData) && has(row, (_, below) => below !== undefined && isData(below));
  return (
    wide.find(({ cells }) => cells.some((it) => /\D/.test(it) && named.includes(keyOf(it)))) ??
    wide.slice(0, TABLE_SIZE + 2).find(headsNames) ??
    wide.slice(0, 1).find(headsData)
  );
}

/** The answer that a line gets if it may be a title or a heading. */
export const asPerson = (text: string): string => `${text} is a person`;

/**
 * Says what each row is. Any heading that says more than "Names" is an answer of the people below it,
 * unless the host's replies to `coming` say that it is a person.
 */
export function linesOf(
  rows: readonly Row[],
  heading: Row | undefined,
  coming?: ReadonlyMap<string, boolean>,
): Line[] {
  const at = (n: number): string => rows[n]?.cells.filter(Boolean).join(", ") ?? "";
  const follows = (n: number): boolean => rows[n]?.line === (rows[n - 1]?.line ?? -1) + 1;
  const inner = rows.flatMap((_, n) => (follows(n) ? at(n) : []));
  const areFull = inner.length >= TABLE_SIZE - 1 && inner.every((text) => text.includes(" "));
  const areHeaded = rows.some((_, n) => !follows(n) && isPlain(at(n)));
  const opensBlock = (n: number): boolean => !follows(n) && follows(n + 1);
  const looksUnlike = (text: string): boolean => (areFull ? !/ /.test(text) : isPhrase(text));
  const standsOut = (n: number): boolean =>
    FRAMED.test(at(n)) ||
    (BULLET.test(at(n + 1)) && !BULLET.test(at(n))) ||
    (areHeaded && COUNTED.test(at(n)) && COUNTED.test(at(0))) ||
    (opensBlock(n) && (areHeaded || looksUnlike(at(n))));
  const isTitle = rows.every((_, n) => OCCASION.test(at(n)) === (n === 0));
  // An answer that lacks its name stands in the column of answers, and heads nothing.
  const answerColumns = rows.map((row) => filled(row)[1] && row.cells.findIndex(isPlain));
  const kindOf = (row: Row, n: number): Line["kind"] | "doubtful heading" => {
    const isAlone = !filled(row)[1] && !answerColumns.includes(row.cells.findIndex(Boolean));
    if (NOBODY.test(at(n))) return "Not a name";
    if (`${row.cells}` === `${heading?.cells}` || (isAlone && isLabel(at(n)))) return "A heading";
    if (heading && row.line < heading.line)
      return rows.indexOf(heading) < TABLE_SIZE ? "A title" : "doubtful";
    if (!isAlone || rows.length < 3) return "people";
    if (n === 0 && (isTitle || ONLY_NAMES.test(keyOf(at(1))))) return "A title";
    if (standsOut(n) && (n > 0 || inner.length < rows.length - 1))
      return isPhrase(at(n)) ? "A heading" : "doubtful heading";
    const isApart = standsOut(0) || isLabel(at(1)) || (!follows(1) && follows(2));
    return n === 0 && isApart ? "doubtful" : "people";
  };
  let section: string | undefined;
  let phrase: string | undefined;
  return rows.map((row, n) => {
    const kind = kindOf(row, n);
    const isLoose = !heading && (isPhrase(at(n)) || COUNTED.test(at(n)));
    // A line that is a phrase itself gets no answer from the phrase above it.
    const below = phrase && !isLoose && !PHRASE.test(at(n)) ? `${BELOW}${phrase}”` : undefined;
    const isPerson = kind === "people" || coming?.get(keyOf(asPerson(at(n))));
    const sections = isPerson ? [section, below].flatMap((it) => it ?? []) : [];
    if (!isPerson && kind.endsWith("heading") && !filled(row)[1]) {
      section = ONLY_NAMES.test(keyOf(at(n))) ? undefined : at(n).replace(/[:：]$/, "");
      phrase = undefined;
    } else if (kind === "people" && isLoose) phrase = at(n);
    return { ...row, kind: kind === "doubtful heading" ? "doubtful" : kind, sections };
  });
}
