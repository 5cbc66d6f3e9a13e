import type { Game } from "@rattlecup/engine";
import { useSyncExternalStore } from "react";
import type { Match, MatchView } from "../match/match.ts";

/** What a match shows now. The component is drawn again whenever that changes. */
export function useMatchView<G extends Game>(match: Match<G>): MatchView<G> {
  return useSyncExternalStore(match.subscribe, match.getView, match.getView);
}
