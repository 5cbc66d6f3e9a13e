import { isSameName, parseName } from "@rattlecup/engine";
import { MAX_NIGHT_PLAYERS, TABLE_SIZE } from "@rattlecup/engine/night";
import { messageOf } from "../../text/words.ts";
import { holdsNames, sectionsOf } from "./roster-headings.ts";
import { filledCells, type Row, rowsOf } from "./roster-rows.ts";

/** The longest name list that is read, in bytes of a file or characters of text. */
export const MAX_ROSTER_SIZE: number = 256 * 1024;

const MAX_LINES = 2000;
const MAX_COLUMNS = 200;
/** How Word and Excel files, PDF and RTF begin. */
const DOCUMENT_STARTS = ["PK\x03\x04", "%PDF", "{\\rtf"];
const EMAIL_ADDRESS = /\S@[\w-]+\.\w/;
const LEADING_LABEL = /^(?:names|players|guests): ?(?=.)/i;

/** One way to read a list that could mean several things. */
export interface Reading {
  readonly label: string;
  readonly names: readonly string[];
}

/** What a typed, pasted or loaded list of names says. */
export interface Roster {
  readonly names: readonly string[];
  /** The lines that were taken for a title, headings or a total. */
  readonly leftOut: readonly string[];
  /** Why the list can't be used as it is, such as two people with one name. */
  readonly problem?: string;
  /** For an ambiguous list, the readings to choose from. */
  readonly readings?: readonly Reading[];
}

/** Reads one name a line, a line of names, or a spreadsheet. It leaves counting them to the engine. */
export function parseRoster(text: string): Roster {
  const fault = faultInList(text);
  if (fault) return unusable(fault);
  const rows = rowsOf(text);
  const wide = rows.find((row) => row.cells.findLastIndex(Boolean) >= MAX_COLUMNS);
  if (wide) return unusable(`Line ${wide.line} has over ${MAX_COLUMNS} names or columns.`);

  const { body, leftOut, nameColumns } = sectionsOf(rows);
  const roster = nameColumns ? checked(joined(body, nameColumns)) : withoutHeadings(body);
  return { ...roster, leftOut: leftOut.map((row) => filledCells(row).join(", ")) };
}

/** Says why some text, or the start of a file of that size, is no list of names at all. */
export function faultInList(text: string, size: number = text.length): string | undefined {
  if (text.includes("\0") || DOCUMENT_STARTS.some((start) => text.startsWith(start))) {
    return "This isn't a text file. Save the list as CSV, or copy and paste the names.";
  }
  const tooLong = "This is too long for a list of names: over";
  if (size > MAX_ROSTER_SIZE) return `${tooLong} ${MAX_ROSTER_SIZE / 1024} KB.`;
  // Spreadsheets often save thousands of empty rows, which don't count.
  const lines = text.match(/[^\s,;"].*/g)?.length ?? 0;
  return lines > MAX_LINES ? `${tooLong} ${MAX_LINES} lines.` : undefined;
}

/** A list that {@link parseRoster} reads back as these names, for people to edit. */
export function rosterText(names: readonly string[]): string {
  const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
  return names.map((name) => (/[,;|、，]/.test(name) ? quoted(name) : name)).join("\n");
}

/** A name as it was found, with its line. */
type Found = readonly [name: string, line: number];

function withoutHeadings(body: readonly Row[]): Roster {
  const crowded = body.find((row) => filledCells(row).length > 1);
  if (!crowded || body.length === 1) return checked(everyCell(body));
  const columns = [...Array(MAX_COLUMNS).keys()].filter((column) => holdsNames(body, column));
  if (columns.length === 1) return checked(joined(body, columns));
  // With so few lines, a person on each would not fill one table.
  if (body.length < TABLE_SIZE) return checked(everyCell(body));

  const reading = (label: string, found: Found[]): Reading => ({
    label,
    names: found.map(([name]) => name),
  });
  return {
    ...unusable(
      `Line ${crowded.line} could be one person or several. Put one name on each line, ` +
        'or headings above the columns, such as "Name" or "First name" and "Last name".',
    ),
    readings: [
      reading("Each line is one person", joined(body, columns)),
      reading("Only the first column", joined(body, columns.slice(0, 1))),
      reading("They are all different people", everyCell(body)),
    ],
  };
}

function everyCell(rows: readonly Row[]): Found[] {
  return rows.flatMap((row) => {
    const [first = "", ...rest] = filledCells(row);
    // A line of names may end as a sentence does: "Ann, Bo, Cy and Di".
    const last = rest.pop()?.split(/(?:^| )(?:and|&) /) ?? [];
    return [first.replace(LEADING_LABEL, ""), ...rest, ...last]
      .filter((name) => name !== "")
      .map((name): Found => [name, row.line]);
  });
}

function joined(rows: readonly Row[], columns: readonly number[]): Found[] {
  return rows.flatMap(({ cells, line }): Found[] => {
    const parts = columns.map((column) => cells[column]).filter(Boolean);
    return parts.length > 0 ? [[parts.join(" "), line]] : [];
  });
}

function checked(found: readonly Found[]): Roster {
  const names: string[] = [];
  for (const [name, line] of found) {
    if (EMAIL_ADDRESS.test(name))
      return unusable(`Line ${line} has an e-mail address where a name should be.`);
    try {
      names.push(parseName(name));
    } catch (error) {
      return unusable(`Line ${line}: ${messageOf(error)}`);
    }
  }
  return { names, leftOut: [], problem: describeRepeats(names) };
}

/** The names that more than one person on a list has, each as it was first written. */
function repeatedNames(names: readonly string[]): string[] {
  // A list that is longer than a night takes is refused for that, so only its start is compared.
  const compared = names.slice(0, 2 * MAX_NIGHT_PLAYERS);
  return compared.flatMap(
    (name, place) => compared.slice(0, place).find((other) => isSameName(other, name)) ?? [],
  );
}

function describeRepeats(names: readonly string[]): string | undefined {
  const repeats = new Set(repeatedNames(names).map((name) => `"${name}"`));
  if (repeats.size === 0) return undefined;
  const some = [...repeats].slice(0, 5).join(" or ");
  return `More than one person is called ${some}: add an initial to tell them apart.`;
}

function unusable(problem: string): Roster {
  return { names: [], leftOut: [], problem };
}
