import { LocalMatch } from "@rattlecup/client/match";
import { rememberAutoRoll, wasOnAutoRoll } from "@rattlecup/client/settings";
import { idOf } from "@rattlecup/client/storage";
import type { Game } from "@rattlecup/engine";
import { useLayoutEffect, useState } from "react";
import type { LocalGameProps } from "../ui/local-game-props.ts";
import { useShell } from "../ui/shell.ts";

/** Runs a game at this keyboard for as long as the component is shown. */
export function useLocalMatch<G extends Game>(options: LocalGameProps<G>): LocalMatch<G> {
  const { store, coach, settings } = useShell();
  const id = idOf(options.game);
  const [match] = useState(() => {
    const autoRoll = options.autoRoll ?? wasOnAutoRoll(settings, id);
    // Every new game is someone's choice but the daily one, which is dealt by merely looking.
    const wasSetUp = !options.game.header.meta.daily;
    return new LocalMatch({ ...options, store, coach, autoRoll, wasSetUp });
  });
  useLayoutEffect(() => rememberAutoRoll(settings, match, id), [settings, match, id]);
  useLayoutEffect(() => match.start(), [match]);
  return match;
}
