import type { Guest } from "./guests.ts";
import { isNameHeading, plain } from "./roster-columns.ts";
import { filledCells, type Row } from "./roster-rows.ts";

const ATTENDANCE =
  /^(?!.*\b(?:first|bring|guest|need))(?:.*\b(?:attend|coming|come\b|going|rsvp|make it)|status$)/;
const REGRET =
  /^(?:(?:no|n|nope|false|0)$|no[,.!]|not\b(?! sure| yet)|declin|regret|can'?t|cannot|sorry)/;
const LEADING_LABEL = /^(?:names|players|guests): ?(?=.)/i;

/** A line that is listed only to show that it was not taken for a person. */
export function nobodyOn(row: Row, note: string): Guest {
  return { name: filledCells(row).join(", "), line: row.line, isHere: false, isNobody: true, note };
}

/** Everyone on lines that hold nothing but names, such as "Ann, Bo, Cy and Di". */
export function peopleInCells(rows: readonly Row[]): Guest[] {
  return rows.flatMap((row) => {
    const { line } = row;
    const [first = "", ...rest] = filledCells(row);
    if (rest.some((cell) => /\bnames?\b/i.test(cell))) return nobodyOn(row, "A heading");
    const names = [first.replace(LEADING_LABEL, ""), ...rest.flatMap(splitAtAnd)];
    const isLabelled = rest.length > 0 && isNameHeading(names[0] ?? "");
    return names.map((name, place) =>
      isLabelled && place === 0
        ? nobodyOn({ line, cells: [name] }, "A heading")
        : { name, line, isHere: true },
    );
  });
}

/** One person for each row. Rows with the same name and e-mail address are one, and the last counts. */
export function peopleInColumns(
  rows: readonly Row[],
  columns: readonly number[],
  heading?: Row,
): Guest[] {
  const people = new Map<string, Guest>();
  for (const row of rows) {
    const { line, cells } = row;
    const name = columns.flatMap((column) => cells[column] || []).join(" ");
    const key = `${name}\n${cells.find((cell) => cell.includes("@")) ?? line}`.toLowerCase();
    const earlier = people.get(key);
    const regret = heading?.cells.flatMap((question, column) => {
      const answer = cells[column] ?? "";
      const isNo = ATTENDANCE.test(plain(question)) && REGRET.test(plain(answer));
      return isNo && !columns.includes(column)
        ? `${question.replace(/[^?:]$/, "$&:")} ${answer}`
        : [];
    })[0];
    const note = regret ?? (earlier && `On lines ${earlier.line} and ${line}`);
    if (name) people.set(key, { name, line: earlier?.line ?? line, isHere: !regret, note });
    else if (/\p{L}/u.test(cells.join())) people.set(key, nobodyOn(row, "No name on this line"));
  }
  return [...people.values()];
}

function splitAtAnd(cell: string): string[] {
  return cell.split(/(?:^| )(?:and|&) /).filter(Boolean);
}
