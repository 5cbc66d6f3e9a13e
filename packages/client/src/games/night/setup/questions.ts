import { count, listOf } from "../../../text/words.ts";
import { isPlain, isWords, keyOf, plainly } from "../guest-list/cells.ts";
import type { Column, Finding } from "../guest-list/columns.ts";
import type { Entry } from "../guest-list/entries.ts";
import { BELOW } from "../guest-list/layout.ts";
import type { Replies, Roster } from "../guest-list/roster.ts";

/** One way to reply. Its samples are a column's first values, or those who gave an answer. */
export interface ListChoice {
  readonly value: string;
  readonly label: string;
  readonly samples: readonly string[];
  /** Whether it says that a line is a person, and is not something that anyone answered. */
  readonly isAboutLine?: boolean;
}

/** A question about a list. Only `coming` takes any number of choices. */
export interface ListQuestion {
  readonly id: keyof Replies;
  readonly title: string;
  /** What goes before the chosen labels, once it is settled. */
  readonly subject: string;
  readonly choices: readonly ListChoice[];
  /** The reply or, until there is one, the likely one. */
  readonly chosen: readonly string[];
  readonly isOpen: boolean;
}

const NO_COLUMN = "all";

/** The replies with one more. Another column undoes the replies that depended on the last one. */
export function withReply(
  replies: Replies,
  question: ListQuestion,
  chosen: readonly string[],
): Replies {
  if (question.id === "names") return { names: chosen[0] };
  if (question.id === "answers") return { names: replies.names, answers: chosen[0] };
  const coming = new Map(question.choices.map(({ value }) => [value, chosen.includes(value)]));
  return { ...replies, coming };
}

/** Whether someone is coming. It is undefined while that hangs on an answer that is undecided. */
export function isComing({ answers }: Entry, { coming }: Replies): boolean | undefined {
  const verdicts = answers.map((answer) => coming?.get(keyOf(answer)) ?? plainly(answer));
  return verdicts.includes(false) ? false : verdicts.every(Boolean) || undefined;
}

/** An answer as it is shown. */
export function labelOf(answer: string): string {
  return answer || "No answer";
}

/** The questions that have more than one reply, whether or not they need asking. */
export function questionsAbout(roster: Roster, replies: Replies): ListQuestion[] {
  const { entries, names, answers } = roster;
  const columns = roster.columns.filter(({ values }) => values.length > 0);
  const isTable =
    columns.length > 1 && columns.some(({ cells, heading }) => heading || cells.length > 1);
  // Times and addresses are nobody's answer.
  const others = columns
    .filter((one) => names[0].length > 0 && !names[0].includes(one))
    .filter(({ values }) => values.some((cell) => isWords(cell) || cell.length === 1));
  const everyCell = columns.some(({ heading }) => heading) ? undefined : "Every cell is a person";
  const questions: ListQuestion[] = [
    {
      id: "names",
      title: "Which column holds the names?",
      subject: "Names",
      ...aboutColumns(isTable ? columns : [], names, everyCell),
    },
    {
      id: "answers",
      title: "Which column says who is coming?",
      subject: "Answers",
      ...aboutColumns(others, answers, "None of them"),
    },
    {
      id: "coming",
      title: "Which answers mean “coming”?",
      subject: "Coming",
      ...aboutAnswers(
        entries.filter(({ aside }) => !aside),
        replies,
      ),
    },
  ];
  return questions.filter(({ id, choices }) => choices.length > (id === "coming" ? 0 : 1));
}

/** What was chosen, in a few words. */
export function describeReply({ choices, chosen }: ListQuestion): string {
  const labels = choices.flatMap(({ value, label }) => (chosen.includes(value) ? label : []));
  return labels.length > 3
    ? count(labels.length, "answer")
    : listOf(labels) || "None of the answers";
}

type Options = Pick<ListQuestion, "choices" | "chosen" | "isOpen">;

function aboutColumns(columns: readonly Column[], finding: Finding, none?: string): Options {
  const [likely, isSure, together] = finding;
  const valueFor = (set: readonly Column[]): string =>
    set.map(({ index }) => index + 1).join() || NO_COLUMN;
  const sets = [...columns.map((one) => [one]), together, likely].filter((set) => set.length > 0);
  const choices = (columns.length > 0 ? sets : []).map((set) => {
    const titles = set.map(({ heading, index }) => heading || `Column ${index + 1}`);
    const rows = set[0]?.cells.map((_, row) =>
      set
        .map(({ cells }) => cells[row])
        .join(" ")
        .trim(),
    );
    const label = `${listOf(titles)}${set.length > 1 ? " together" : ""}`;
    return { value: valueFor(set), label, samples: [...new Set(rows)].filter(Boolean).slice(0, 4) };
  });
  if (none) choices.push({ value: NO_COLUMN, label: none, samples: [] });
  const distinct = new Map(choices.map((choice) => [choice.value, choice]));
  return { choices: [...distinct.values()], chosen: [valueFor(likely)], isOpen: !isSure };
}

function aboutAnswers(people: readonly Entry[], replies: Replies): Options {
  const groups = new Map<string, ListChoice>();
  // The real answers come before the lines that may be titles.
  const inOrder = people.toSorted((a, b) => Number(a.isDoubtful ?? 0) - Number(b.isDoubtful ?? 0));
  for (const { name, answers, isDoubtful } of inOrder) {
    for (const answer of answers) {
      const value = keyOf(answer);
      const isAboutLine = isDoubtful && answer === answers.at(-1);
      const group = groups.get(value) ?? {
        value,
        label: labelOf(answer),
        samples: [],
        isAboutLine,
      };
      groups.set(value, { ...group, samples: [...group.samples, name] });
    }
  }
  const choices = [...groups.values()];
  const startsWithYes = (value: string): boolean => plainly(value.split(/[ ,!]/)[0] ?? "") === true;
  const silent = Math.max(1, people.filter(({ answers }) => answers.length === 0).length);
  // On a list without a yes, the answer that most people gave is likely to stand for one.
  const [commonest] = choices
    .filter(({ value, samples }) => !isPlain(value) && value !== "0" && samples.length > silent)
    .toSorted((a, b) => Number(!a.value) - Number(!b.value) || b.samples.length - a.samples.length);
  const hasYes = choices.some(({ value, isAboutLine }) => !isAboutLine && startsWithYes(value));
  const isLikely = ({ value, label, samples }: ListChoice): boolean =>
    startsWithYes(value) ||
    label.startsWith(BELOW) ||
    // In "Dee and Tom", the answer is made of its people's names.
    samples.every((name) => samples.length > 1 && value.includes(keyOf(name))) ||
    (!hasYes && value === commonest?.value);
  const chosen = choices.filter(
    (choice) => replies.coming?.get(choice.value) ?? (!choice.isAboutLine && isLikely(choice)),
  );
  const isOpen = people.some((person) => isComing(person, replies) === undefined);
  return { choices, chosen: chosen.map(({ value }) => value), isOpen };
}
