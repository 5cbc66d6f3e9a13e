import type { Match, MatchView } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { Game, Refusal } from "@rattlecup/engine";
import { useCallback, useState } from "react";
import { announce } from "../ui/announce.ts";

/** Why the last thing tried was refused, until the match changes, and how to report a try. */
export function useRefusal<G extends Game>(
  match: Match<G>,
): readonly [string | undefined, (refusal: Refusal | undefined) => void] {
  const view = useMatchView(match);
  const [last, setLast] = useState<{ view: MatchView<G>; message: string }>();
  const report = useCallback(
    (refusal: Refusal | undefined): void => {
      setLast(refusal && { view: match.getView(), message: refusal.message });
      if (refusal) announce(refusal.message);
    },
    [match],
  );
  return [last?.view === view ? last.message : undefined, report];
}
