import type { Match } from "@rattlecup/client/match";
import type { Entry, Game } from "@rattlecup/engine";
import { useMemo } from "react";

/** The game's latest entry, unless it was already there when the match was opened. */
export function useNewEntry<G extends Game>(match: Match<G>, game: G): Entry | undefined {
  const lengthAtOpening = useMemo(() => match.getView().game.length, [match]);
  return game.length > lengthAtOpening ? game.entries(game.length - 1)[0] : undefined;
}
