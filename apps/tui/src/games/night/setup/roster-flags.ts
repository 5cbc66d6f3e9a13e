import {
  answerKey,
  type Guest,
  type ListQuestion,
  type NewList,
  type Reading,
  type Replies,
  readList,
  withReply,
} from "@rattlecup/client/games/night";
import { messageOf, printable, quoted } from "@rattlecup/client/text";
import { clip } from "../../../platform/terminal/fit.ts";
import { loadList } from "./names.ts";

const EVERYONE = "all";
const MAX_SHOWN = 20;

/** A list whose questions the command line has settled. */
export interface SettledList {
  readonly guests: readonly Guest[];
  readonly sheet?: string;
}

/** The list that `--roster` names. Where it would have to ask, it rejects with the flag to add. */
export async function loadRoster(
  path: string,
  column: string | undefined,
  coming: readonly string[] = [],
): Promise<SettledList> {
  const list = await loadList(path);
  const flags = coming.map((flag) => /^(?:(.+?)=)?(.*)$/s.exec(flag) ?? []);
  const headings = [...new Set(flags.flatMap(([, heading]) => heading ?? []))];
  try {
    // Someone is coming if any of the named columns says so.
    const [first = [], ...others] = (headings.length > 0 ? headings : [undefined]).map(
      (answers) => {
        const given = flags.filter(([, heading = answers]) => heading === answers);
        return settle(
          list,
          { names: column, answers },
          given.map(([, , answer = ""]) => answerKey(answer)),
        );
      },
    );
    const ticked = others.flat().filter(({ isHere }) => isHere);
    const guests = first.map(
      (guest) =>
        ticked.find(({ name, line }) => name === guest.name && line === guest.line) ?? guest,
    );
    return { guests, sheet: list.sheet };
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}

function settle(list: NewList, columns: Replies, coming: readonly string[]): readonly Guest[] {
  const isEveryone = columns.answers === undefined && coming.includes(EVERYONE);
  const replies = isEveryone ? { ...columns, answers: EVERYONE } : columns;
  const reading = readList({ ...list, replies });
  const { problem, open, listed } = reading;
  if (problem) throw new Error(`${problem}${columnsOf(readList(list))}`);
  if (open?.id === "names")
    throw new Error(`It isn't clear which column holds the names.${columnsOf(reading)}`);
  if (open?.id === "answers") throw new Error(askForColumn(list, replies, reading, open));
  const question = reading.questions.find(({ id }) => id === "coming");
  if (!question || (!open && coming.length === 0)) return listed;
  if (coming.length === 0) throw new Error(`It isn't clear who is coming. ${adviceOn(reading)}`);
  const reply = (asked: ListQuestion): Reading => {
    const answers = asked.choices.flatMap(({ value, isAboutLine }) => (isAboutLine ? [] : value));
    const chosen = isEveryone ? [...answers, ...coming] : coming;
    return readList({ ...list, replies: withReply(replies, asked, chosen) });
  };
  // A line that turns out to be a person can bring up its section's heading as one more answer.
  const first = reply(question);
  const settled = (first.open ? reply(first.open) : first).listed;
  if (settled.some(({ isHere }) => isHere)) return settled;
  throw new Error(`Nobody gave an answer that --coming names. ${adviceOn(reading)}`);
}

function columnsOf({ questions }: Reading): string {
  const choices = (questions.find(({ id }) => id === "names")?.choices ?? []).map(
    ({ value, label, samples: [sample] }) =>
      `${value} for ${quoted(label)}${sample ? ` (${printable(clip(sample, 24))})` : ""}`,
  );
  return choices.length > 0 ? ` Give --column a heading, or ${choices.join("; ")}.` : "";
}

function askForColumn(
  list: NewList,
  replies: Replies,
  reading: Reading,
  open: ListQuestion,
): string {
  if (open.chosen[0] !== EVERYONE) {
    const likely = readList({ ...list, replies: withReply(replies, open, open.chosen) });
    return `It isn't clear who is coming. ${adviceOn(likely)}`;
  }
  const columns = reading.questions.flatMap(({ id, choices }) => (id === "answers" ? choices : []));
  const shown = columns.flatMap(({ label, samples }) =>
    samples.length > 0 ? `${quoted(label)} has ${some(samples)}` : [],
  );
  const advice = "Add --coming HEADING=ANSWER for each answer that means coming";
  return `It isn't clear whether a column says who is coming: ${shown.join("; ")}. ${advice}, or --coming all.`;
}

/** The list's distinct answers, and the flags that would take the likely ones. */
function adviceOn({ questions }: Reading): string {
  const [columns, answers] = ["answers", "coming"].map((id) =>
    questions.find((it) => it.id === id),
  );
  const column = columns?.choices.find(
    ({ value }) => value === columns.chosen[0] && /^\d+$/.test(value),
  );
  const heading = column && (/^Column \d+$|=/.test(column.label) ? column.value : column.label);
  const { choices = [], chosen = [] } = answers ?? {};
  const likely = choices.flatMap(({ value, label }) =>
    chosen.includes(value) ? value && label : [],
  );
  const flags = (
    likely.length > 0 ? likely : choices.slice(0, 1).map(({ value, label }) => value && label)
  )
    .slice(0, MAX_SHOWN)
    .map((answer) => `--coming ${forShell(heading ? `${heading}=${answer}` : answer)}`);
  const place = column ? ` under ${quoted(column.label)}` : "";
  const found = some(choices.map(({ value, label }) => value && label));
  const none = likely.length > 0 ? "" : " If none does, add --coming yes.";
  return `The answers${place} are ${found}. Name each one that means coming, as in ${flags.join(" ")}.${none}`;
}

function some(values: readonly string[]): string {
  const shown = values.slice(0, MAX_SHOWN).map((value) => (value ? quoted(value) : "a blank"));
  return `${shown.join(", ")}${values.length > MAX_SHOWN ? " and more" : ""}`;
}

/** A flag's value as it can be pasted into a shell, which must not act on anything in it. */
function forShell(value: string): string {
  const text = printable(value);
  if (/^[\p{L}\d_=-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
