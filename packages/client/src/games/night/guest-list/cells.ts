const YES = ["yes", "y", "true", "going", "coming", "attending"];
const NO = ["no", "n", "false", "not going", "not coming", "not attending", "can't come"];

/** A number or a bullet that starts a line. */
export const BULLET = /^(?:\d{1,3}[.)] ?(?=\D)|[-*–] |[•◦·☐] ?)/u;
/** An e-mail address, a link, a number, a date or a time. */
const DATA = /\S@\S+\.|:\/\/|^\P{L}*\d|\d{4}|\d:\d/u;
/** A name, and then a bracket, a dash, a colon, a plus, a question mark or a symbol. */
const MARKED = /^(\p{L}.*?)(?: ?[([（—:：]| [-–=]+|[-–] | ?(?=[+?×\p{So}]))(.+)$/u;
/** A name with capitals, and then words without. */
const TRAILING = /^(\p{Lu}.*?),? (\p{Ll}(?:.* \p{Ll})?\P{Lu}*|Yes|YES|No|NO)$/u;
/** A symbol, a box or words without capitals, and then a name. Chats strike a name out as "~Bo~". */
const LEADING = /^([~×\p{So}]\ufe0f? ?|\[.?\] |(?:\p{Ll}+ )+)([\p{Lu}\p{Lo}].*?)~?$/u;

/** An answer or a heading as it is compared: without capitals, a count or marks around it. */
export function keyOf(text: string): string {
  const words = text.normalize("NFKC").toLowerCase().replace(/[-_]/g, " ").replace(/’/g, "'");
  return words.replace(/^[#*= ]+|(?: \(\d+\))?[:*!.= ]*$/g, "");
}

/** Whether a plain yes or no means "coming". Any other answer is for the host to judge. */
export const plainly = (answer: string): boolean | undefined =>
  YES.includes(keyOf(answer)) || (NO.includes(keyOf(answer)) ? false : undefined);
/** Whether a cell is a plain yes or no. */
export const isPlain = (cell: string): boolean => plainly(cell) !== undefined;
/** Whether a cell is words or a symbol, and not a number, a date or an address. */
export const isWords = (cell: string): boolean =>
  /[\p{L}×\p{So}]/u.test(cell) && !DATA.test(cell.replace(BULLET, ""));
/** Whether a cell is a number, a date, an address, a yes or a no. */
export const isData = (cell: string): boolean => !isWords(cell) || isPlain(cell);
/** Whether some cells hold a few repeated values: each comes up twice, on average. */
export const areFew = (cells: readonly string[]): boolean =>
  new Set(cells.map(keyOf)).size * 2 <= cells.length;
/** Whether a value comes up twice. */
export const repeats = (cells: readonly string[]): boolean =>
  new Set(cells.map(keyOf)).size < cells.length;

/** Parts a name from the words beside it. In free text, small letters are enough to mark them. */
export function splitName(cell: string, isFree: boolean): [name: string, words: string] {
  const [, name, after = ""] = MARKED.exec(cell) || (isFree && TRAILING.exec(cell)) || [];
  if (name) return [name, after.replace(/[()[\]（）]/g, "").trim()];
  const [, before = "", rest = cell] = (isFree && LEADING.exec(cell)) || [];
  return [rest, before.trim()];
}
