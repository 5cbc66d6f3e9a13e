import { LocalMatch } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";
import { useLayoutEffect, useState } from "react";
import { useShell } from "../app/context.ts";
import type { LocalGameProps } from "./local-game-props.ts";

/** Runs a game at this keyboard for as long as the component is shown. */
export function useLocalMatch<G extends Game>(options: LocalGameProps<G>): LocalMatch<G> {
  const { store, coach } = useShell();
  const [match] = useState(() => new LocalMatch({ ...options, store, coach }));
  useLayoutEffect(() => match.start(), [match]);
  return match;
}
