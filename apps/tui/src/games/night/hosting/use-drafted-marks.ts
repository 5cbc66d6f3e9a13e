import { draftSchema, marksIn } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { type NightGame, tablesOf } from "@rattlecup/engine/night";
import { useLayoutEffect } from "react";
import * as v from "valibot";
import { useShell } from "../../../ui/shell.ts";

const SETTING = "night-drafts";
const schema = v.record(v.string(), draftSchema);

/** Moves the marks that version 1.0 kept in its drafts into the record. */
export function useDraftedMarks(match: Match<NightGame>): void {
  const { settings } = useShell();
  useLayoutEffect(() => {
    const { header, state } = match.getView().game;
    const drafts = settings.read(SETTING, schema) ?? {};
    for (const [index, table] of tablesOf(state).entries()) {
      const id = { set: state.set, round: state.round, table: index + 1 };
      const key = [header.meta.id, id.set, id.round, id.table].join("/");
      const draft = drafts[key];
      if (!draft) continue;
      for (const move of marksIn(id, table, draft)) match.play(move);
      delete drafts[key];
      settings.write(SETTING, drafts);
    }
  }, [match, settings]);
}
