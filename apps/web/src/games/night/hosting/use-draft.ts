import {
  loadScores,
  migrateDraftedMarks,
  saveScores,
  type TypedScores,
} from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import type { NightGame, TableId } from "@rattlecup/engine/night";
import { useEffect, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";

/** The scores that have been typed at a table with no winner yet. They outlast a reload. */
export function useTypedScores(
  game: NightGame,
  id: TableId,
): [TypedScores, (scores: TypedScores) => void] {
  const [scores, setScores] = useState(() => loadScores(settings, game, id));
  const keep = (next: TypedScores): void => {
    setScores(next);
    saveScores(settings, game, id, next);
  };
  return [scores, keep];
}

/** Moves the marks that the first release kept in its drafts into the record. */
export function useDraftedMarks(match: Match<NightGame>): void {
  useEffect(() => migrateDraftedMarks(settings, match), [match]);
}
