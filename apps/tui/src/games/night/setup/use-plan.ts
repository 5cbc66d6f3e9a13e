import {
  describeReply,
  type Guest,
  guestsOf,
  type ListQuestion,
  loadPlan,
  type NewList,
  type NightPlan,
  namesHere,
  type Reading,
  readList,
  remarksOn,
  savePlan,
  withGroup,
  withGuests,
  withList,
  withReply,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import { useRef, useState } from "react";
import { useShell } from "../../../ui/shell.ts";
import { useSync } from "../../../ui/use-sync.ts";
import { type Draft, withArrivals } from "./arrivals.ts";
import type { NightRow } from "./guest-rows.ts";
import { requireNames } from "./names.ts";
import type { Asking } from "./question-screen.tsx";
import type { SettledList } from "./roster-flags.ts";

/** A night's set-up while it is being changed. */
export interface PlanForm {
  /** Its players are everyone who is ticked, whether or not their names will do. */
  readonly plan: NightPlan;
  /** Changes the plan and remembers it at once, so that no list has to be typed twice. */
  readonly setPlan: (plan: NightPlan) => void;
  readonly guests: readonly Guest[];
  readonly setGuests: (guests: readonly Guest[]) => void;
  /** Takes a list's people, once its questions have replies. Throws a sentence. */
  readonly take: (list: NewList) => void;
  readonly asking: Asking | undefined;
  /** Rows that say how the latest list was read, and change that, until a person is changed. */
  readonly listRows: readonly NightRow[];
  /** What the host should know about the latest list. */
  readonly remarks: string | undefined;
}

interface ReadList {
  readonly list: NewList;
  readonly known: readonly Guest[];
  readonly reading: Reading;
  /** Whether a person has been changed since, which reading it again would undo. */
  readonly isEdited?: boolean;
}

/** Keeps a set-up, which may start with a list from the command line. */
export function usePlan(last: NightPlan, first: SettledList | undefined): PlanForm {
  const { settings } = useShell();
  const [rules, setRules] = useState(last);
  const [lists, setLists] = useState(() => ({
    host: guestsOf(last.host) as readonly Guest[],
    play: guestsOf(last.play) as readonly Guest[],
    ...(first && { [last.way]: withList(guestsOf(last[last.way]), first.guests, true) }),
  }));
  const [latest, setLatest] = useState<ReadList>();
  const [asked, setAsked] = useState<ReadList & { question: ListQuestion }>();
  const guests = lists[rules.way];

  const seen = useRef<NightPlan>(undefined);
  seen.current ??= loadPlan(settings);
  const show = (draft: Draft): Draft => {
    const stored = loadPlan(settings);
    const shown = withArrivals(draft, seen.current ?? stored, stored);
    seen.current = stored;
    setRules(shown.rules);
    setLists(shown.lists);
    // Reading the latest list again would drop the people who have arrived.
    if (shown.lists !== draft.lists) setLatest((list) => list && { ...list, isEdited: true });
    return shown;
  };
  useSync(() => show({ rules, lists }));
  const keep = (plan: NightPlan, people: typeof lists): void => {
    const { rules: next, lists: merged } = show({ rules: plan, lists: people });
    savePlan(settings, withGroup(next, withGuests(next[next.way], merged[next.way])));
    seen.current = loadPlan(settings);
  };
  const setGuests = (next: readonly Guest[]): void => {
    setLatest(latest && { ...latest, isEdited: true });
    keep(rules, { ...lists, [rules.way]: next });
  };
  const read = (list: NewList, known: readonly Guest[]): void => {
    const reading = readList(list, known);
    setAsked(reading.open && { list, known, reading, question: reading.open });
    if (reading.open || reading.problem) return;
    setGuests(reading.guests);
    setLatest({ list, known, reading });
  };
  const rowsFor = ({ list, known, reading }: ReadList): NightRow[] => {
    const questions = reading.questions.map((question) => ({
      label: `  ${question.subject}`,
      detail: describeReply(question),
      note: question.title,
      choose: () => setAsked({ list, known, reading, question }),
    }));
    const others = {
      label: `  The ${count(reading.missing, "person", "people")} not on this list`,
      detail: `‹ ${reading.isWhole ? "Not coming" : "Coming too"} ›`,
      change: () => read({ ...list, isWhole: !reading.isWhole }, known),
    };
    return [...questions, ...(reading.missing > 0 && reading.listed.length > 1 ? [others] : [])];
  };
  const lines = latest?.reading.listed ?? first?.guests ?? [];
  const unticked = lines.filter((one) => !one.isHere && !one.isPlusOne && guests.includes(one));
  const remarks = [
    ...remarksOn(guests, (latest?.list ?? first)?.sheet),
    ...(unticked.length > 0 ? [`Left unticked: ${count(unticked.length, "line")}.`] : []),
  ];
  return {
    plan: withGroup(rules, { players: namesHere(guests) }),
    setPlan(next) {
      if (next.way !== rules.way) setLatest(undefined);
      keep(next, lists);
    },
    guests,
    setGuests,
    take(list) {
      requireNames(readList(list));
      read(list, guests);
    },
    asking: asked && {
      question: asked.question,
      onReply(chosen) {
        const replies = withReply(asked.list.replies ?? {}, asked.question, chosen);
        read({ ...asked.list, replies }, asked.known);
      },
      onCancel: () => setAsked(undefined),
    },
    // The rows stay once they can't be changed, so that the cursor keeps its place below them.
    listRows: (latest ? rowsFor(latest) : []).map((row) =>
      latest?.isEdited
        ? { label: row.label, detail: row.detail, note: "Load the list again to change this." }
        : row,
    ),
    remarks: remarks.join(" ") || undefined,
  };
}
