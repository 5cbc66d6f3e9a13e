import { useSyncExternalStore } from "react";
import type { Coach } from "../coach/coach.ts";
import { describeSolving } from "../coach/words.ts";

/** What to show while waiting for the coach: how far it has got with solving a card, if it is solving one. */
export function useSolving({ solving }: Coach): string | undefined {
  const { done } = useSyncExternalStore(solving.subscribe, solving.get, solving.get);
  return done === undefined ? undefined : describeSolving(done);
}
