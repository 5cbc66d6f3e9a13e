import { messageOf, quoted } from "@rattlecup/client/text";
import { forgetVariant, OWN_VARIANTS, rememberVariant } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { useCallback, useEffect, useState } from "react";
import { watchSettings } from "../../platform/storage/changes.ts";
import { settings } from "../../platform/storage/settings.ts";
import { type Edit, STORED_EDIT } from "./stored-edit.ts";

/** Something that the page has done or failed to do, with the way back if there is one. */
export interface Report {
  readonly key: number;
  readonly sentence: string;
  readonly undo?: () => void;
}

/** What this browser has of house rules, and the ways to change it. */
export interface HouseRules {
  /** Absent in the static page. */
  readonly own?: readonly Variant[];
  readonly edit?: Edit;
  readonly reports: readonly Report[];
  readonly setEdit: (edit: Edit | undefined) => void;
  readonly discardEdit: () => void;
  readonly forget: (variant: Variant) => void;
  /** Reads the remembered cards again. */
  readonly refresh: () => void;
}

const UNREADABLE = {
  damaged: "The house rules that this browser stored are damaged, and can't be listed.",
  "too-new": "A newer Rattlecup stored your house rules. Close its tabs and open it again.",
};

let reported = 0;

/** Keeps the page in step with the stored cards, and stores every change to the edit in hand. */
export function useHouseRules(): HouseRules {
  const [own, setOwn] = useState<readonly Variant[]>();
  const [edit, showEdit] = useState<Edit>();
  const [reports, setReports] = useState<readonly Report[]>([]);
  const refresh = useCallback(() => setOwn(settings.get(OWN_VARIANTS).variants), []);
  useEffect(() => {
    refresh();
    const { edit } = settings.get(STORED_EDIT);
    // A reload or Back returns to the editor. A link leads to the list, which offers to carry on.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    showEdit(edit && { ...edit, isOpen: edit.isOpen && arrival?.type !== "navigate" });
    const { fault } = settings.stored(OWN_VARIANTS);
    if (fault) setReports([{ key: reported++, sentence: UNREADABLE[fault] }]);
    return watchSettings(refresh);
  }, [refresh]);

  const setEdit = (next: Edit | undefined): void => {
    showEdit(next);
    settings.set(STORED_EDIT, { version: 1, edit: next });
  };
  const report = (sentence: string, bringBack?: () => void): void => {
    const key = reported++;
    const undo = (): void =>
      attempt(() => {
        bringBack?.();
        setReports((all) => all.filter((one) => one.key !== key));
      });
    setReports((all) => [...all, { key, sentence, undo: bringBack && undo }]);
  };
  const attempt = (change: () => void): void => {
    try {
      change();
    } catch (error) {
      report(messageOf(error));
    }
    refresh();
  };

  return {
    ...{ own, edit, reports, setEdit, refresh },
    discardEdit() {
      setEdit(undefined);
      if (!edit?.isChanged) return;
      report(`Discarded your changes to ${quoted(edit.draft.name)}.`, () => {
        if (settings.get(STORED_EDIT).edit?.isChanged)
          throw new Error("Save or discard the card that you are writing first.");
        setEdit({ ...edit, isOpen: true });
      });
    },
    forget: (variant) =>
      attempt(() => {
        forgetVariant(settings, variant);
        report(`Deleted ${quoted(variant.name)}. Its games are still in your history.`, () =>
          rememberVariant(settings, variant),
        );
      }),
  };
}
