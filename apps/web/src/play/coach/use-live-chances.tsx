import { WIN_CHANCES } from "@rattlecup/client/settings";
import type { BoxId, CardsInPlay } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useState } from "react";
import { settings } from "../../platform/storage/settings.ts";
import { Toggle } from "../../ui/choice.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";

const LiveChances = lazyComponent(async () => (await import("./live-chances.tsx")).LiveChances);

/** The menu's switch for the chances of winning, and the strip that shows them while it is on. */
export function useLiveChances(
  state: CardsInPlay<BoxId>,
  isOffered: boolean,
): { toggle?: ReactNode; strip?: ReactNode } {
  // The static page knows nothing of the setting, so it is read once the page runs.
  const [isOn, setIsOn] = useState(false);
  useEffect(() => setIsOn(settings.get(WIN_CHANCES)), []);
  if (!isOffered || state.players.length === 1) return {};
  const change = (isOn: boolean): void => {
    settings.set(WIN_CHANCES, isOn);
    setIsOn(isOn);
  };
  return {
    toggle: (
      <Toggle label="Show the chances of winning, with ties shared" isOn={isOn} onChange={change} />
    ),
    strip: isOn && <LiveChances state={state} />,
  };
}
