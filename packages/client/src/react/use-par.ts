import { type Variant, variantKey } from "@rattlecup/engine/yahtzee";
import { useRef } from "react";
import type { Coach } from "../coach/coach.ts";
import { type Answer, useAnswer } from "./use-answer.ts";

/**
 * What perfect play averages on a card that is being edited. A solve can't be stopped, so each waits
 * for the one before, and is skipped if the card has changed again by then.
 */
export function usePar(coach: Coach, variant: Variant | undefined): Answer<number> {
  const before = useRef<Promise<unknown>>(Promise.resolve());
  const rules = variant && withoutNames(variant);
  return useAnswer(rules && variantKey(rules), (_, signal) => {
    const par = before.current.then(() =>
      rules && !signal.aborted ? coach.par(rules) : Number.NaN,
    );
    before.current = par.catch(() => undefined);
    return par;
  });
}

/** Names change no score, so typing one should not start a solve. */
function withoutNames(variant: Variant): Variant {
  const lower = variant.lower.map((box, index) => ({ ...box, id: `box${index}`, name: "Box" }));
  return { ...variant, name: "Draft", lower };
}
