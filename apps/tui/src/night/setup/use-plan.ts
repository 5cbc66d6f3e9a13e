import type { Reading, Roster } from "@rattlecup/client/games/night";
import { count, quoted } from "@rattlecup/client/text";
import { useState } from "react";
import { useShell } from "../../app/context.ts";
import type { SetupRow } from "../../setup/setup-screen.tsx";
import { checkedNames } from "./names.ts";
import { type Plan, rememberPlan, withGroup } from "./plan.ts";

const MOST_QUOTED = 2;

/** The question that an ambiguous list raises. */
export interface Unclear {
  readonly readings: readonly Reading[];
  /** Whatever it throws is shown. */
  readonly onChoose: (names: readonly string[]) => void;
  readonly onCancel: () => void;
}

/** A night's set-up while it is being changed. */
export interface Planning {
  readonly plan: Plan;
  /** Changes the plan and remembers it at once, so that no list has to be typed twice. */
  readonly setPlan: (plan: Plan) => void;
  readonly names: readonly string[];
  /** Throws a sentence if the names can't be used. */
  readonly setNames: (names: readonly string[]) => void;
  /** Puts a list after the names to keep, or asks what it means. Throws as `setNames` does. */
  readonly take: (roster: Roster, kept: readonly string[]) => void;
  /** A list that could mean several things, until the host says which. */
  readonly unclear: Unclear | undefined;
  /** The row that empties the list, and then the one that brings it back. */
  readonly clearing: SetupRow | undefined;
  /** Says which lines of the latest list were taken for a title or headings. */
  readonly leftOut: string | undefined;
}

/** Keeps a set-up, which may start with a list from the command line. */
export function usePlan(last: Plan, first: Roster | undefined): Planning {
  const { settings } = useShell();
  const [plan, showPlan] = useState(
    first && !first.readings ? withGroup(last, { players: [...first.names] }) : last,
  );
  const [latest, setLatest] = useState(first && { roster: first, kept: [] as readonly string[] });
  const [cleared, setCleared] = useState<readonly string[]>([]);
  const names = plan[plan.way].players;

  const setPlan = (next: Plan): void => {
    showPlan(next);
    rememberPlan(settings, next);
  };
  const setNames = (names: readonly string[]): void =>
    setPlan(withGroup(plan, { players: checkedNames(names) }));
  const take = (roster: Roster, kept: readonly string[]): void => {
    if (!roster.readings) setNames([...kept, ...roster.names]);
    setLatest({ roster, kept });
  };
  const swap = (): void => {
    setNames(names.length > 0 ? [] : cleared);
    setCleared(names);
  };
  const clearing =
    names.length > 0 ? "− Clear the names" : `+ Bring back ${count(cleared.length, "name")}`;
  const { readings, leftOut = [] } = latest?.roster ?? {};
  return {
    ...{ plan, setPlan, names, setNames, take },
    unclear: readings && {
      readings,
      onChoose: (chosen) => take({ names: chosen, leftOut }, latest?.kept ?? []),
      onCancel: () => setLatest(undefined),
    },
    clearing: names.length + cleared.length > 0 ? { label: clearing, choose: swap } : undefined,
    leftOut: describeLeftOut(leftOut),
  };
}

function describeLeftOut(lines: readonly string[]): string | undefined {
  if (lines.length === 0) return undefined;
  const more = lines.length > MOST_QUOTED ? ` and ${lines.length - MOST_QUOTED} more` : "";
  return `Not taken for names: ${lines.slice(0, MOST_QUOTED).map(quoted).join(", ")}${more}.`;
}
