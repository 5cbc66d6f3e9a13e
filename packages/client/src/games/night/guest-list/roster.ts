import { TABLE_SIZE } from "@rattlecup/engine/night";
import { quoted } from "../../../text/printable.ts";
import { listOf } from "../../../text/words.ts";
import { type Guest, MAX_GUESTS } from "./guests.ts";
import { columnsOfWords, filledColumns, namedColumns, plain } from "./roster-columns.ts";
import { faultInList } from "./roster-file.ts";
import { peopleInCells, peopleInColumns } from "./roster-people.ts";
import { rowsOf } from "./roster-rows.ts";
import { type Sections, sectionsOf } from "./roster-sections.ts";

const MAX_COLUMNS = 200;
const EVERY_CELL = "all";

/** One answer to the question of which column holds the names. */
export interface ColumnChoice {
  /** What {@link parseRoster} takes: "2", or "1,2" for a name in two parts, or "all". */
  readonly value: string;
  readonly label: string;
  /** The first few names that it gives. */
  readonly samples: readonly string[];
}

/** What a typed, pasted or loaded list says. */
export interface Roster {
  /** Every line, in order. Those that were left out are unticked, with the reason. */
  readonly guests: readonly Guest[];
  /** Why it can't be read at all. */
  readonly problem?: string;
  /** For a list with columns, the ways to read it. */
  readonly choices?: readonly ColumnChoice[];
  /** The choice that was taken. Without one there are no guests, and the host has to be asked. */
  readonly column?: string;
}

/** Reads one name a line, a line of names, or a spreadsheet. `column` is a heading or a choice's value. */
export function parseRoster(text: string, column?: string): Roster {
  const fault = faultInList(text);
  if (fault) return { guests: [], problem: fault };
  const rows = rowsOf(text);
  const wide = rows.find(({ cells }) => cells.length > MAX_COLUMNS);
  if (wide)
    return { guests: [], problem: `Line ${wide.line} has over ${MAX_COLUMNS} names or columns.` };

  const sections = sectionsOf(rows, column);
  const sure = sureColumn(sections);
  const hasColumns =
    sections.heading || (sections.body.length > 1 && filledColumns(sections.body).length > 1);
  const choices = hasColumns ? choicesIn(sections, sure) : undefined;
  const chosen = column === undefined ? sure : choiceFor(sections, column);
  if (chosen === undefined) {
    const problem = column === undefined ? undefined : `This list has no column ${quoted(column)}.`;
    return { guests: [], choices, problem };
  }
  const guests = [...sections.setAside, ...peopleBy(sections, chosen)];
  if (guests.length > MAX_GUESTS)
    return { guests: [], problem: `This list has over ${MAX_GUESTS} people.` };
  return { guests: guests.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), choices, column: chosen };
}

function sureColumn({ body, heading }: Sections): string | undefined {
  if (heading) return valueFor(namedColumns(heading, body)) || undefined;
  if (body.length < 2 || filledColumns(body).length < 2) return EVERY_CELL;
  const words = columnsOfWords(body);
  if (words.length === 1) return valueFor(words);
  // With so few lines, a person on each would not fill one table.
  return body.length < TABLE_SIZE ? EVERY_CELL : undefined;
}

function choicesIn(sections: Sections, sure: string | undefined): ColumnChoice[] {
  const { body, heading } = sections;
  const words = valueFor(columnsOfWords(body));
  const singles = filledColumns(body).map((column) => valueFor([column]));
  const values = new Set([
    sure ?? (heading ? "" : words),
    ...singles,
    words,
    heading ? "" : EVERY_CELL,
  ]);
  return [...values].filter(Boolean).map((value) => {
    const titles = columnsIn(value).map(
      (column) => heading?.cells[column] || `Column ${column + 1}`,
    );
    const together = `${listOf(titles)}${titles.length > 1 ? " together" : ""}`;
    const first = peopleBy({ ...sections, body: body.slice(0, 3) }, value).slice(0, 3);
    return {
      value,
      label: value === EVERY_CELL ? "Every cell is a person" : together,
      samples: first.flatMap(({ name, isNobody }) => (isNobody ? [] : name)),
    };
  });
}

function choiceFor({ body, heading }: Sections, typed: string): string | undefined {
  const headed = heading?.cells.findIndex((cell) => cell && plain(cell) === plain(typed)) ?? -1;
  if (headed >= 0 && !/^\d+$/.test(typed)) return valueFor([headed]);
  if (plain(typed) === EVERY_CELL) return EVERY_CELL;
  const [columns, filled] = [columnsIn(typed), filledColumns(body)];
  return columns.every((column) => filled.includes(column)) ? valueFor(columns) : undefined;
}

function peopleBy({ body, heading }: Sections, value: string): Guest[] {
  return value === EVERY_CELL
    ? peopleInCells(body)
    : peopleInColumns(body, columnsIn(value), heading);
}

function valueFor(columns: readonly number[]): string {
  return columns.map((column) => column + 1).join();
}

function columnsIn(value: string): number[] {
  return value.split(",").map((number) => Number(number) - 1);
}
