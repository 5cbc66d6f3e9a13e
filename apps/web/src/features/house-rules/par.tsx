import { usePar } from "@rattlecup/client/react";
import { type CheckedDraft, describePar } from "@rattlecup/client/variants";
import type { ReactNode } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { Thinking } from "../../play/coach/thinking.tsx";

/** What perfect play averages on a card, how far the coach has got with that, or why it can't begin. */
export function Par({ variant, problem: fault }: CheckedDraft): ReactNode {
  const { value, problem } = usePar(browserCoach, variant);
  if (fault) return fault;
  if (value !== undefined) return <b>{describePar(value)}</b>;
  return problem ?? <Thinking>Solving this card…</Thinking>;
}
