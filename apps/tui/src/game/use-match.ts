import { LocalMatch, type LocalMatchOptions } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";
import { useLayoutEffect, useState } from "react";
import { useShell } from "../app/context.ts";

/** A game to be played at this keyboard: a new one, or one that came out of the store. */
export type LocalGameProps<G extends Game> = Pick<
  LocalMatchOptions<G>,
  "game" | "holds" | "isStored"
>;

/** Runs a game at this keyboard for as long as the component is shown. */
export function useLocalMatch<G extends Game>(
  options: Omit<LocalMatchOptions<G>, "store">,
): LocalMatch<G> {
  const { store } = useShell();
  const [match] = useState(() => new LocalMatch({ ...options, store }));
  useLayoutEffect(() => match.start(), [match]);
  return match;
}
