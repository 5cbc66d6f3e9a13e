import { percent } from "@rattlecup/client/coach";
import { useWinChances } from "@rattlecup/client/react";
import { WIN_CHANCES } from "@rattlecup/client/settings";
import type { BoxId, CardsInPlay } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import type { Binding } from "../../ui/bindings.ts";
import { useShell } from "../../ui/shell.ts";
import { shortNamesWithLevels } from "../../ui/short-names.ts";
import { useViewport } from "../../ui/viewport.ts";

const LEAD = "To win: ";

/** `c` switches a line with everyone's chance of winning on or off. The choice is remembered. */
export function useLiveChances(
  state: CardsInPlay<BoxId>,
  isOffered: boolean,
): { key?: Binding; line?: string } {
  const { coach, settings } = useShell();
  const { columns } = useViewport();
  const [isOn, setIsOn] = useState(() => settings.get(WIN_CHANCES));
  const isPossible = isOffered && state.players.length > 1;
  const { chances, problem } = useWinChances(coach, state, isPossible && isOn);
  if (!isPossible) return {};
  const key: Binding = {
    keys: ["c"],
    label: "chances",
    help: "show or hide everyone's chance of winning, with ties shared",
    isIdle: true,
    run() {
      settings.set(WIN_CHANCES, !isOn);
      setIsOn(!isOn);
    },
  };
  const room = Math.floor((columns - LEAD.length) / state.players.length) - " 00%  ".length;
  const names = shortNamesWithLevels(state.players, Math.max(2, room));
  const figures = chances
    ?.map((chance, player) => `${names[player]} ${percent(chance)}`)
    .join("  ");
  return { key, line: isOn ? (problem ?? `${LEAD}${figures ?? "…"}`) : undefined };
}
