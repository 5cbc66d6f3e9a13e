import {
  type Draft,
  draftSchema,
  draftWith,
  marksIn,
  type TypedScores,
} from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import type { NightGame, RoundId, TableId } from "@rattlecup/engine/night";
import { useEffect, useState } from "react";
import * as v from "valibot";
import { preference } from "../../../platform/storage/preference.ts";

/** The drafts of one round, by table. They are dropped as soon as another round has a draft. */
const drafts = preference(
  "night-drafts",
  v.object({ round: v.string(), tables: v.record(v.string(), draftSchema) }),
  { round: "", tables: {} },
);

/** The scores that have been typed at a table with no winner yet. They outlast a reload. */
export function useTypedScores(
  game: NightGame,
  id: TableId,
): [TypedScores, (scores: TypedScores) => void] {
  const [scores, setScores] = useState<TypedScores>(
    () => draftsIn(game, id)[id.table]?.scores ?? ["", ""],
  );
  const keep = (next: TypedScores): void => {
    setScores(next);
    store(game, id, draftWith(next));
  };
  return [scores, keep];
}

/** Moves the marks that version 1.0 kept in its drafts into the record. */
export function useDraftedMarks(match: Match<NightGame>): void {
  useEffect(() => {
    const { game } = match.getView();
    for (const [index, table] of (game.state.rounds.at(-1)?.tables ?? []).entries()) {
      const id = { set: game.state.set, round: game.state.round, table: index + 1 };
      const draft = draftsIn(game, id)[id.table];
      const moves = draft ? marksIn(id, table, draft) : [];
      for (const move of moves) match.play(move);
      if (draft && moves.length > 0) store(game, id, draftWith(draft.scores));
    }
  }, [match]);
}

function keyOf(game: NightGame, { set, round }: RoundId): string {
  return [game.header.meta.id, set, round].join("/");
}

function draftsIn(game: NightGame, id: RoundId): Record<string, Draft> {
  const { round, tables } = drafts.get();
  return round === keyOf(game, id) ? tables : {};
}

function store(game: NightGame, id: TableId, draft: Draft): void {
  drafts.set({ round: keyOf(game, id), tables: { ...draftsIn(game, id), [id.table]: draft } });
}
