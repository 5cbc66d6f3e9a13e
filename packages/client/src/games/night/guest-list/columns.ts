import { TABLE_SIZE } from "@rattlecup/engine/night";
import { isPlain, isWords, keyOf, mostly, plainly, repeats } from "./cells.ts";
import { NAMES } from "./layout.ts";

/** A heading about whom someone brings. It leads to the offer of a seat, and never to a tick. */
export const PLUS_ONE = /guest|plus.?one|\+ ?1|party|how many/i;

/** A column, with its cell in each row of people, and the `values` of those that are filled. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly cells: readonly string[];
  readonly values: readonly string[];
}

/** The likeliest columns, whether they are sure enough not to ask, and a set to offer `together`. */
export type Finding = [likely: Column[], isSure: boolean, together: Column[]];

/** Where the names are. No column means that every cell is a person. */
export function findNames(columns: Column[]): Finding {
  const words = columns.filter((one) => mostly(one.cells, isWords) && !mostly(one.cells, isPlain));
  const whole = words.filter((one) => !words.some((it) => isIn(one, it) && !isIn(it, one)));
  const named = whole.filter(({ heading }) => NAMES.test(keyOf(heading)));
  const last = named.filter(({ heading }) => /^(?:last|sur|family)/i.test(heading));
  const given = named.filter((one) => !last.includes(one));
  const first = [...given, ...whole.filter(({ values }) => !repeats(values)), ...columns];
  // Two columns of names with one word in each cell are likely to be the halves of a name.
  const halves = given.filter(({ values }) => mostly(values, (cell) => !cell.includes(" ")));
  const likely = [...new Set([...(halves.length === 2 ? halves : first.slice(0, 1)), ...last])];
  const varied = whole.filter(({ values }) => new Set(values).size * 2 > values.length);
  if (columns.some(({ heading }) => heading)) return [likely, given.length === 1, varied];
  const [cells, rows] = [columns.flatMap(({ values }) => values), columns[0]?.cells.length ?? 0];
  if (columns.length < 2 || rows < 2) return [[], true, whole];
  if (repeats(cells) || cells.some((cell) => isPlain(cell) || !isWords(cell)))
    return [likely, words.length === 1, whole];
  // With so few lines, a person on each would not fill one table.
  const isFew = rows < TABLE_SIZE;
  return [isFew || whole.length !== 2 ? [] : whole, isFew && columns.length > 2, whole];
}

/** Where the answers are. Several columns are one for each answer, with a mark in one of them. */
export function findAnswers(others: Column[], names: Column[], wereChosen: boolean): Finding {
  const all = ({ values }: Column, pattern: RegExp) => values.every((cell) => pattern.test(cell));
  const marks = others.filter((one) => one.heading && all(one, /^[x1\p{So}]\ufe0f?$/iu));
  const isOneEach = marks[1]?.cells.every((_, n) => marks.filter((one) => one.cells[n]).length < 2);
  const isStrong = ({ values }: Column): boolean => values.some(isPlain) || repeats(values);
  // A host who chose the names has passed over the other columns that look like names.
  const isNames = (one: Column): boolean =>
    names.some((name) => isIn(one, name)) ||
    (wereChosen && !isStrong(one) && one.values.length > 3 && all(one, /^(?:\p{Lu}\p{L}* ?)+$/u));
  const possible = others.filter(
    (one) =>
      one.values.some(isPlain) ||
      (mostly(one.values, isWords) ? !isNames(one) : all(one, /^[01?+-]$/) && !all(one, /^0$/)),
  );
  const strong = possible.filter(isStrong);
  if (isOneEach) return [marks, strong.every((one) => marks.includes(one)), marks];
  const own = strong.filter(({ heading }) => !PLUS_ONE.test(heading) && plainly(heading) !== false);
  const plain = own.find(({ values }) => values.some(isPlain));
  if (plain) {
    // A form asks about someone's guests after it has asked about them.
    const rivals = strong.filter((one) => one.index < plain.index || !PLUS_ONE.test(one.heading));
    return [[plain], rivals.length === 1, []];
  }
  // In a column of answers, most people give the same one. A column that comes before names that
  // repeat is passed over, because it lists what each person signed up for, as in "Dessert,Ann".
  const leans = ({ index, values }: Column): boolean =>
    names.some((name) => index > name.index || !repeats(name.values)) &&
    values.some((top) => top !== "0" && !mostly(values, (cell) => keyOf(cell) !== keyOf(top)));
  return [own.filter(leans).slice(0, 1), possible.length === 0, []];
}

/** Whether a column repeats words of another, as first names do beside full ones. */
function isIn({ cells }: Column, other: Column): boolean {
  return mostly(cells.slice(0, 20), (cell, row) => ` ${other.cells[row]} `.includes(` ${cell} `));
}
