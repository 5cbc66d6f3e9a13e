import {
  type ColumnChoice,
  type Guest,
  guestsOf,
  type NightPlan,
  namesHere,
  parseRoster,
  type Roster,
  savePlan,
  withGroup,
  withGuests,
  withList,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import { useState } from "react";
import { useShell } from "../../../ui/shell.ts";
import { requireNames } from "./names.ts";

/** The question that a list with columns raises. */
export interface ColumnQuestion {
  readonly choices: readonly ColumnChoice[];
  /** Whatever it throws is shown. */
  readonly onChoose: (column: string) => void;
  readonly onCancel: () => void;
}

/** A night's set-up while it is being changed. */
export interface PlanForm {
  /** Its players are everyone who is ticked, whether or not their names will do. */
  readonly plan: NightPlan;
  /** Changes the plan and remembers it at once, so that no list has to be typed twice. */
  readonly setPlan: (plan: NightPlan) => void;
  readonly guests: readonly Guest[];
  readonly setGuests: (guests: readonly Guest[]) => void;
  /** Adds a list's people, or asks about its columns. A whole list unticks the others. Throws a sentence. */
  readonly take: (text: string, isWhole: boolean) => void;
  readonly columnQuestion: ColumnQuestion | undefined;
  /** Reads the latest list afresh from another column, if it had several and nothing has changed since. */
  readonly askAgain: (() => void) | undefined;
  /** Says how many lines of the latest list were left unticked. */
  readonly leftOut: string | undefined;
}

interface LoadedList {
  readonly text: string;
  readonly isWhole: boolean;
  readonly known: readonly Guest[];
  readonly roster: Roster;
  readonly isAsking: boolean;
}

/** Keeps a set-up, which may start with a list from the command line. */
export function usePlan(last: NightPlan, first: Roster | undefined): PlanForm {
  const { settings } = useShell();
  const [rules, setRules] = useState(last);
  const [lists, setLists] = useState(() => ({
    host: guestsOf(last.host) as readonly Guest[],
    play: guestsOf(last.play) as readonly Guest[],
    ...(first && { [last.way]: withList(guestsOf(last[last.way]), first.guests, true) }),
  }));
  const [latest, setLatest] = useState<LoadedList>();
  const guests = lists[rules.way];

  const keep = (next: NightPlan, people: typeof lists): void => {
    setRules(next);
    setLists(people);
    savePlan(settings, withGroup(next, withGuests(next[next.way], people[next.way])));
  };
  const setGuests = (next: readonly Guest[]): void => {
    setLatest(undefined);
    keep(rules, { ...lists, [rules.way]: next });
  };
  const read = (
    { text, isWhole, known }: Omit<LoadedList, "roster" | "isAsking">,
    column?: string,
  ): void => {
    const roster = requireNames(parseRoster(text, column));
    const isAsking = roster.column === undefined;
    if (!isAsking) setGuests(withList(known, roster.guests, isWhole));
    setLatest({ text, isWhole, known, roster, isAsking });
  };
  const choices = latest?.roster.choices;
  const unticked = (latest?.roster ?? first)?.guests.filter(
    (guest) => !guest.isHere && guests.includes(guest),
  ).length;
  return {
    plan: withGroup(rules, { players: namesHere(guests) }),
    setPlan(next) {
      if (next.way !== rules.way) setLatest(undefined);
      keep(next, lists);
    },
    guests,
    setGuests,
    take: (text, isWhole) => read({ text, isWhole, known: guests }),
    columnQuestion:
      choices && latest.isAsking
        ? {
            choices,
            onChoose: (column) => read(latest, column),
            onCancel: () => setLatest({ ...latest, isAsking: false }),
          }
        : undefined,
    askAgain: choices && (() => setLatest({ ...latest, isAsking: true })),
    leftOut: unticked
      ? `Left unticked: ${count(unticked, "line")} of the list. The reasons are beside them.`
      : undefined,
  };
}
