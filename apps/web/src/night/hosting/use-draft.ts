import { type Draft, draftSchema } from "@rattlecup/client/games/night";
import type { NightGame, TableId } from "@rattlecup/engine/night";
import { useState } from "react";
import * as v from "valibot";
import { preference } from "../../storage/preference.ts";

/** One round's drafts, by table. Another round's first draft replaces them. */
const drafts = preference(
  "night-drafts",
  v.object({ round: v.string(), tables: v.record(v.string(), draftSchema) }),
  { round: "", tables: {} },
);

/** What has been marked at a table that has no winner yet. It outlasts a reload. */
export function useDraft(
  game: NightGame,
  id: TableId,
): [Draft | undefined, (draft: Draft) => void] {
  const round = [game.header.meta.id, id.set, id.round].join("/");
  const stored = (): Record<string, Draft> => {
    const all = drafts.get();
    return all.round === round ? all.tables : {};
  };
  const [draft, setDraft] = useState(() => stored()[id.table]);
  const keep = (next: Draft): void => {
    setDraft(next);
    drafts.set({ round, tables: { ...stored(), [id.table]: next } });
  };
  return [draft, keep];
}
