import type { Roster } from "@rattlecup/table/night/roster";
import { useState } from "react";
import { useShell } from "../../app/context.ts";
import { quoted } from "../../cli/printable.ts";
import { checkedNames } from "./names.ts";
import { type Plan, rememberPlan, withGroup } from "./plan.ts";

const MOST_QUOTED = 3;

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
  readonly unclear: { readonly roster: Roster; readonly kept: readonly string[] } | undefined;
  readonly dropUnclear: () => void;
  /** Says which lines of the latest list were taken for a title or headings. */
  readonly leftOut: string | undefined;
}

/** Keeps a set-up, which may start with a list from the command line. */
export function usePlan(last: Plan, first: Roster | undefined): Planning {
  const { settings } = useShell();
  const [plan, showPlan] = useState(
    first && !first.readings ? withGroup(last, { players: [...first.names] }) : last,
  );
  const [unclear, setUnclear] = useState<Planning["unclear"]>(
    first?.readings && { roster: first, kept: [] },
  );
  const [leftOut, setLeftOut] = useState(first?.leftOut ?? []);

  const setPlan = (next: Plan): void => {
    showPlan(next);
    rememberPlan(settings, next);
  };
  const setNames = (names: readonly string[]): void =>
    setPlan(withGroup(plan, { players: checkedNames(names) }));
  const some = leftOut.slice(0, MOST_QUOTED).map(quoted).join(", ");
  const more = leftOut.length > MOST_QUOTED ? ` and ${leftOut.length - MOST_QUOTED} more` : "";
  return {
    ...{ plan, setPlan, setNames, unclear },
    names: plan[plan.way].players,
    take(roster, kept) {
      if (!roster.readings) setNames([...kept, ...roster.names]);
      setUnclear(roster.readings && { roster, kept });
      setLeftOut(roster.leftOut);
    },
    dropUnclear: () => setUnclear(undefined),
    leftOut: some ? `Not taken for names: ${some}${more}.` : undefined,
  };
}
