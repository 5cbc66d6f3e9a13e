import { useSolving } from "@rattlecup/client/react";
import type { ReactNode } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";

/** The words for a wait on the coach. While it solves a card, they give way to how far it has got. */
export function Thinking({ children }: { children?: string }): ReactNode {
  const solving = useSolving(browserCoach);
  if (!solving) return children;
  // A screen reader would read out every step.
  return (
    <>
      <span className="unseen">{children}</span>
      <span key={solving} aria-hidden="true">
        {solving}
      </span>
    </>
  );
}
