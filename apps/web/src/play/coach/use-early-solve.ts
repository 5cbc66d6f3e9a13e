import type { Variant } from "@rattlecup/engine/yahtzee";
import { standardRulesOf } from "@rattlecup/engine/yahtzee";
import { useEffect } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";

/**
 * Has the coach solve a card during the first turn, since a large one takes a phone many seconds.
 * Yahtzee is quick enough to wait until someone asks.
 */
export function useEarlySolve(variant: Variant, isWanted: boolean): void {
  useEffect(() => {
    // If this fails, the first real question tries again and says why.
    if (isWanted && !standardRulesOf(variant)) browserCoach.par(variant).catch(() => undefined);
  }, [variant, isWanted]);
}
