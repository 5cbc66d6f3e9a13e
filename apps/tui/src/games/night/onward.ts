import { wayOn } from "@rattlecup/client/games/night";
import type { Binding } from "../../ui/bindings.ts";
import type { Night } from "./use-night.ts";

/**
 * What Enter does next, and a sentence that says so. There is neither if this screen may not move
 * the night on.
 */
export function onwardKey(night: Night): { key: Binding; hint: string } | undefined {
  const way = wayOn(night.game);
  if (!way || !night.may(way.move)) return undefined;
  const label = way.label.toLowerCase();
  const run = (): void => {
    if (night.play(way.move)) night.show("Tables");
  };
  return { key: { keys: ["enter"], label, run }, hint: way.offer ?? `Press Enter to ${label}.` };
}
