import { type Draft, draftSchema } from "@rattlecup/client/games/night";
import type { NightGame, TableId } from "@rattlecup/engine/night";
import { useState } from "react";
import * as v from "valibot";
import { useShell } from "../../app/context.ts";

const SETTING = "night-drafts";
const schema = v.record(v.string(), draftSchema);

/** Enough for a round at every table of several full nights at once. The oldest make way. */
const MAX_KEPT = 100;

/** What has been marked at the tables. */
export interface Drafts {
  /** What was marked at a table before it had a winner. */
  readonly at: (id: TableId) => Draft | undefined;
  readonly keep: (id: TableId, draft: Draft) => void;
}

/** Keeps the marks of tables that have no winner yet, on disk, so that a crash loses none. */
export function useDrafts(game: NightGame): Drafts {
  const { settings } = useShell();
  const stored = (): Record<string, Draft> => settings.read(SETTING, schema) ?? {};
  const [drafts, setDrafts] = useState(stored);
  const keyOf = ({ set, round, table }: TableId): string =>
    [game.header.meta.id, set, round, table].join("/");
  return {
    at: (id) => drafts[keyOf(id)],
    keep(id, draft) {
      const change = { [keyOf(id)]: draft };
      setDrafts({ ...drafts, ...change });
      const all = Object.entries({ ...stored(), ...change });
      settings.write(SETTING, Object.fromEntries(all.slice(-MAX_KEPT)));
    },
  };
}
