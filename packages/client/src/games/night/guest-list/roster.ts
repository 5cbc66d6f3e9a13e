import { quoted } from "../../../text/printable.ts";
import { keyOf } from "./cells.ts";
import { type Column, type Finding, findAnswers, findNames } from "./columns.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { assertList } from "./file.ts";
import { MAX_GUESTS } from "./guests.ts";
import { headingOf, linesOf } from "./layout.ts";
import { fromProse } from "./prose.ts";
import { rowsOf } from "./rows.ts";

const MAX_COLUMNS = 200;
const TOO_MANY = `This list has over ${MAX_GUESTS} people.`;

/** What a list says, with the columns that were found or chosen for its names and answers. */
export interface Roster {
  readonly entries: readonly Entry[];
  readonly columns: readonly Column[];
  readonly names: Finding;
  readonly answers: Finding;
}

/** What the host has said about a list. A column is given by its heading, its numbers or "all". */
export interface Replies {
  readonly names?: string;
  readonly answers?: string;
  /** Whether each answer means "coming", by its choice's value. */
  readonly coming?: ReadonlyMap<string, boolean>;
}

/** Reads a list. Throws a sentence. */
export function parseRoster(text: string, replies: Replies): Roster {
  const { names: namesIn, answers: answersIn, coming } = replies;
  assertList(text);
  const rows = rowsOf(text);
  if (rows.length > MAX_GUESTS) throw new Error(TOO_MANY);
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MAX_COLUMNS);
  if (wide) throw new Error(`Line ${wide.line} has over ${MAX_COLUMNS} names or columns.`);
  const named = [namesIn, answersIn].flatMap((typed) => (typed ? keyOf(typed) : []));
  const heading = headingOf(rows, named);
  const lines = linesOf(heading ? rows : fromProse(rows), heading, coming);
  const body = lines.filter(({ kind }) => kind === "people");
  const columns = Array.from({ length: MAX_COLUMNS }, (_, index) => {
    const cells = body.map((row) => row.cells[index] ?? "");
    return { index, heading: heading?.cells[index] ?? "", cells, values: cells.filter(Boolean) };
  }).filter(({ values, heading }) => values.length > 0 || heading);
  const names = chosen(columns, findNames(columns), namesIn);
  const others = columns.filter((one) => names[0].length > 0 && !names[0].includes(one));
  const used = others.filter(({ values }) => values.length > 0);
  const answers = chosen(columns, findAnswers(used, names[0], namesIn !== undefined), answersIn);
  const rest = used.filter((one) => !answers[0].includes(one));
  const entries = entriesOf(lines, names[0], answers[0], rest);
  if (entries.length > MAX_GUESTS) throw new Error(TOO_MANY);
  return { entries, columns, names, answers };
}

function chosen(columns: Column[], found: Finding, typed: string | undefined): Finding {
  if (typed === undefined) return found;
  const numbered = typed.split(",").map((n) => columns.find(({ index }) => index + 1 === +n));
  const headed = columns.find(({ heading }) => heading && keyOf(heading) === keyOf(typed));
  if (numbered.every((one) => one !== undefined)) return [numbered, true, found[2]];
  if (headed || keyOf(typed) === "all") return [headed ? [headed] : [], true, found[2]];
  throw new Error(`This list has no column ${quoted(typed)}.`);
}
