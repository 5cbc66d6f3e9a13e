import { nextAction } from "@rattlecup/client/games/night";
import type { Binding } from "../../ui/bindings.ts";
import type { Night } from "./use-night.ts";

/**
 * What Enter does next, and a sentence that says so. There is neither if this screen may not move
 * the night on.
 */
export function nextActionKey(night: Night): { key: Binding; hint: string } | undefined {
  const action = nextAction(night.game);
  if (!action || !night.may(action.move)) return undefined;
  const label = action.label.toLowerCase();
  const run = (): void => {
    if (night.play(action.move)) night.show("Tables");
  };
  return { key: { keys: ["enter"], label, run }, hint: action.offer ?? `Press Enter to ${label}.` };
}
