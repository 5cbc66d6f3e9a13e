import type { Refusal } from "@rattlecup/engine";
import type { NightMove, NightRound, NightTable, TableId, Team } from "@rattlecup/engine/night";
import { buncoRollers } from "@rattlecup/engine/night";
import type { Draft } from "./draft.ts";
import { draftOf, faultInDraft, isUnscored, moveFor } from "./draft.ts";

/** What a table's form is made from. */
export interface ResultFormOptions {
  readonly id: TableId;
  readonly table: NightTable;
  /** What this device has marked at the table while it has no winner. */
  readonly kept: Draft | undefined;
  readonly keep: (draft: Draft) => void;
  readonly play: (move: NightMove) => Refusal | undefined;
}

/**
 * One table's result as it is entered. Naming the winner enters it, with whatever was marked
 * before. After that, every change is a correction and counts at once. A method that can fail
 * returns a sentence that says why.
 */
export interface ResultForm {
  readonly isReported: boolean;
  /** The table's result if it has one, and otherwise what has been marked there so far. */
  readonly saved: Draft;
  /** Keeps a changed draft, or corrects the result with it. */
  readonly change: (draft: Draft) => string | undefined;
  /** Enters a result. Without a winner the scores decide, and without scores the winner stays. */
  readonly enter: (draft: Draft, winner?: Team) => string | undefined;
}

/** The form for one table in one round. */
export function resultFormOf({ id, table, kept, keep, play }: ResultFormOptions): ResultForm {
  const isReported = table.winner !== undefined;
  const enter: ResultForm["enter"] = (draft, winner) => {
    const named = winner ?? (isUnscored(draft) ? table.winner : undefined);
    return faultInDraft(draft) ?? play(moveFor(id, table, draft, named))?.message;
  };
  return {
    isReported,
    saved: shownDraft(table, kept),
    change(draft) {
      if (isReported) return enter(draft, table.winner);
      keep(draft);
      return undefined;
    },
    enter,
  };
}

/** A table's result if it has one, and otherwise the draft that was kept for it. */
export function shownDraft(table: NightTable, kept: Draft | undefined): Draft {
  return (table.winner === undefined && kept) || draftOf(table);
}

/**
 * Those among whom the host picks who rolled a round's last Bunco, and so takes the travelling die.
 * It is empty unless several people rolled one.
 */
export function dieContenders(round: NightRound): number[] {
  const rollers = buncoRollers(round);
  return rollers.length > 1 ? rollers : [];
}
