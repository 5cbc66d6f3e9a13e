import { areFew, BULLET, isPlain, splitName } from "./cells.ts";
import { isLabel } from "./layout.ts";
import type { Row } from "./rows.ts";

/** A line of nothing but words, parted before its last, which could be part of a name. */
const LAST_WORD = /^([\p{L}'’ ]+?) ((?:Not |NOT )?[\p{Lu}\p{Lo}]\p{L}*)$/u;

/** Rewrites a list that has no column headings, so that each heading has a row of its own. */
export function fromProse(rows: readonly Row[]): Row[] {
  return withEndsParted(asSections(rows)).flatMap(({ line, cells }) => {
    // "Coming: Ann, Bo" is a heading and its people, and "Eve (away, sorry)" is one person.
    const [, label = "", name = ""] = /^(.+?)(?:: (.+))?$/.exec(cells[0] ?? "") ?? [];
    const isHeaded = (name || cells[1]) && isLabel(label) && (name || !isPlain(label));
    if (isHeaded) return [[label], [name, ...cells.slice(1)]].map((cells) => ({ line, cells }));
    const text = cells.filter(Boolean).join(", ");
    const [one, words] = splitName(text.replace(BULLET, ""), true);
    const isOne = words && !one.includes(",") && !/, (?!Yes$|No$)[\p{Lu}\d]|@/u.test(text);
    return { line, cells: isOne ? [text] : cells };
  });
}

/** Lists that stand side by side, under "Yes" and "No", are read one after the other. */
function asSections(rows: readonly Row[]): readonly Row[] {
  const [top, ...rest] = rows;
  if (!top?.cells[1] || !top.cells.slice(0, 2).every(isPlain)) return rows;
  const length = Math.max(...rows.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, n) => [
    { line: top.line, cells: [`${top.cells[n] || `Column ${n + 1}`}:`] },
    ...rest.flatMap(({ line, cells }) => (cells[n] ? { line, cells: [cells[n]] } : [])),
  ]).flatMap((section) => (section.length > 1 ? section : []));
}

/** Once a line ends in an answer, the last word of every line that is as long may be one too. */
function withEndsParted(rows: readonly Row[]): readonly Row[] {
  const parts = rows.map(({ cells }) => (!isLabel(`${cells}`) && LAST_WORD.exec(`${cells}`)) || []);
  const ends = parts.map(([, , end = ""]) => end);
  // A lone Y or N may be an initial, and in a script with capitals a repeated word may be a surname.
  const isAnswer = (end: string): boolean =>
    isPlain(end)
      ? end.length > 1 || ends.every(isPlain)
      : /\p{Lo}/u.test(end) && areFew(ends.filter(Boolean));
  const lengths = parts.map(([, name]) => name?.split(" ").length ?? 0);
  const shortest = Math.min(...lengths.filter((_, n) => isAnswer(ends[n] ?? "")));
  return rows.map((row, n) =>
    (lengths[n] ?? 0) >= shortest ? { ...row, cells: [`${parts[n]?.[1]}: ${ends[n]}`] } : row,
  );
}
