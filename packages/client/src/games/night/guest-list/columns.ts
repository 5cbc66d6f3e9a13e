import { TABLE_SIZE } from "@rattlecup/engine/night";
import { areFew, isData, isPlain, isWords, keyOf, plainly, repeats } from "./cells.ts";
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

/** The likeliest columns, whether the list leaves no other choice, and a set to offer `together`. */
export type Finding = [likely: Column[], isSure: boolean, together: Column[]];

/** Where the names are. No column means that every cell is a person. */
export function findNames(columns: Column[]): Finding {
  const words = columns.filter(({ values }) => values.some(isWords) && !values.some(isPlain));
  const named = words.filter(({ heading }) => NAMES.test(keyOf(heading)));
  const whole = named.filter((one) => !named.some((other) => isPartOf(one, other)));
  const last = whole.filter(({ heading }) => /^(?:last|sur|family)/i.test(heading));
  const given = whole.filter((one) => !last.includes(one) && !isPartner(one, whole));
  const varied = words.filter(({ values }) => !areFew(values));
  const [first] = [...given, ...varied, ...columns];
  const areHalves = given.length === 2 && given.every(({ values }) => !/ /.test(`${values}`));
  const likely = [...new Set([...(areHalves ? given : first ? [first] : []), ...last])];
  if (columns.some(({ heading }) => heading)) return [likely, given.length === 1, varied];
  const [cells, rows] = [columns.flatMap(({ values }) => values), first?.cells.length ?? 0];
  if (columns.length < 2 || rows < 2) return [[], true, words];
  const isOnly = words.length === 1 && words.every(({ values }) => values.every(isWords));
  if (repeats(cells) || cells.some(isData)) return [likely, isOnly, words];
  // With so few lines, a person on each would not fill one table.
  const isFew = rows < TABLE_SIZE;
  return [isFew || words.length !== 2 ? [] : words, isFew && columns.length > 2, words];
}

/** Where the answers are. Several columns are one for each answer, with a mark in one of them. */
export function findAnswers(others: Column[], names: Column[], wereChosen: boolean): Finding {
  const all = ({ values }: Column, pattern: RegExp) => values.every((cell) => pattern.test(cell));
  const isStrong = ({ values }: Column): boolean => values.some(isPlain) || repeats(values);
  // A host who chose the names has passed over the other columns that look like names.
  const isNames = (one: Column): boolean =>
    /name\b/i.test(one.heading) ||
    (wereChosen && !isStrong(one) && one.values.length > 3 && all(one, /^(?:\p{Lu}\p{L}* ?)+$/u));
  const possible = others.filter(
    (one) =>
      one.values.some(isPlain) ||
      (one.values.some(isWords) ? !isNames(one) : all(one, /^[01?+-]$/) && !all(one, /^0$/)),
  );
  const strong = possible.filter(isStrong);
  const marks = others.filter((one) => one.heading && all(one, /^[x1\p{So}]\ufe0f?$/iu));
  if (marks[1]?.cells.every((_, n) => marks.filter((one) => one.cells[n]).length < 2))
    return [marks, strong.every((one) => marks.includes(one)), marks];
  const own = strong.filter(({ heading }) => !PLUS_ONE.test(heading) && plainly(heading) !== false);
  const plain = own.find(({ values }) => values.some(isPlain));
  // A form asks about someone's guests after it has asked about them.
  const rivals = strong.filter(
    (it) => it.index < (plain?.index ?? 0) || !PLUS_ONE.test(it.heading),
  );
  if (plain) return [[plain], rivals.length === 1, []];
  // In a column of answers, most people give the same one. A column that comes before names that
  // repeat is passed over, because it lists what each person signed up for, as in "Dessert,Ann".
  const leans = ({ index, values }: Column): boolean =>
    names.some((name) => index > name.index || !repeats(name.values)) &&
    values.some((it) => it !== "0" && 2 * countOf(it, values) > values.length);
  return [own.filter(leans).slice(0, 1), possible.length === 0, []];
}

const countOf = (value: string, values: readonly string[]): number =>
  values.filter((other) => keyOf(other) === keyOf(value)).length;

/** Whether a column names the guests that some of the people in another column bring. */
const isPartner = (one: Column, others: Column[]): boolean =>
  PLUS_ONE.test(one.heading) && others.some(({ values }) => values.length > one.values.length);

/** Whether a column has words of another's cells, as first names do beside full ones. */
const isPartOf = ({ cells }: Column, other: Column): boolean =>
  cells.some(
    (it, row) => it && it !== other.cells[row] && other.cells[row]?.split(" ").includes(it),
  );
