import { nameKey } from "@rattlecup/engine";
import { BULLET, isPlain, isWords, plainly, repeats, splitName } from "./cells.ts";
import { type Column, PLUS_ONE } from "./columns.ts";
import { asPerson, COUNTED, type Line } from "./layout.ts";
import { filled } from "./rows.ts";

const PLUS = /,? ?\+ ?(?:(\d)(?![ (-]*\d)|(\p{Lu}[\p{L}' ]*)|\p{L}+)/u;
const AND = /(?:^| )(?:and|&) /;

/** A name on the list, or a line that is set `aside` for a reason. */
export interface Entry {
  readonly name: string;
  readonly line: number;
  /** From its column, its section and the words beside it. All of them must mean "coming". */
  readonly answers: readonly string[];
  readonly plusOnes?: readonly string[];
  readonly aside?: string;
  /** Whether it may be a title or a heading. */
  readonly isDoubtful?: boolean;
}

/** Everyone on these lines. Without columns of `names`, each cell is a person. */
export function entriesOf(
  lines: Line[],
  names: Column[],
  answers: Column[],
  others: Column[],
): Entry[] {
  const entries = lines.flatMap((row): (Entry & { who?: string })[] => {
    const { line, kind, sections } = row;
    const cellIn = ({ index }: Column): string => row.cells[index] ?? "";
    const whole = { name: filled(row).join(", "), line, answers: [] };
    if (kind === "doubtful") {
      const name = whole.name.replace(BULLET, "").replace(COUNTED, "");
      return [{ name, line, answers: [...sections, asPerson(whole.name)], isDoubtful: true }];
    }
    if (kind !== "people") return [{ ...whole, aside: kind }];
    const sentence = filled(row).flatMap((cell, n) => (n > 0 ? cell.split(AND) : cell));
    const cells = names.length > 0 ? [names.map(cellIn).join(" ").trim()] : sentence;
    if (!cells.some(Boolean)) return [{ ...whole, aside: "No name on this line" }];
    const given = answers.length > 1 ? [answers.find(cellIn)?.heading ?? ""] : answers.map(cellIn);
    const email = row.cells.find((cell) => cell.includes("@"))?.toLowerCase() ?? "";
    return cells.flatMap((cell) => {
      const [text, words] = splitName(cell.replace(BULLET, ""), !names[0]?.heading);
      const people = text.split(AND).filter(Boolean);
      // "Dee and Tom" may be one seat or two, so it is asked about like an answer.
      const beside = [...sections, words.replace(PLUS, ""), people[1] && text];
      const own = given.map((one) => one.replace(PLUS, "") || one);
      const said = [...own, ...beside.flatMap((one) => one || [])];
      const [plus, count = 1, guest] = PLUS.exec(`${words} ${given}`) ?? [];
      const brought = plus
        ? [guest?.trim() ?? Number(count)]
        : others.map((it) => broughtIn(it, cellIn(it)));
      return people.map((name, n) => {
        // On a plain list, a name that comes twice may well be two people.
        const who = email || said.length > 0 ? nameKey(name) + email : undefined;
        return { name, line, answers: said, who, plusOnes: n > 0 ? [] : plusOnesOf(name, brought) };
      });
    });
  });
  const latest = new Map(entries.map((entry) => [entry.who, entry]));
  return entries.map((entry) => {
    const last = entry.who && latest.get(entry.who);
    return last && last !== entry
      ? { ...entry, aside: `Listed again on line ${last.line}` }
      : entry;
  });
}

/** Whom someone brings, or how many, going by one more cell of their row. */
function broughtIn({ heading, values }: Column, cell: string): string | number {
  if (!PLUS_ONE.test(heading)) return 0;
  if (/^\d$/.test(cell)) return Number(cell) - (/guest|plus|\+/i.test(heading) ? 0 : 1);
  return isPlain(cell) ? Number(plainly(cell)) : isWords(cell) && !repeats(values) ? cell : 0;
}

function plusOnesOf(name: string, brought: readonly (string | number)[]): string[] {
  const named = brought.filter((one) => typeof one === "string");
  const length = Math.max(0, ...brought.filter((one) => typeof one === "number")) - named.length;
  return [...named, ...Array.from({ length }, (_, n) => `${name}'s guest${n ? ` ${n + 1}` : ""}`)];
}
