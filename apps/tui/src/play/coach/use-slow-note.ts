import { describeSolving } from "@rattlecup/client/coach";
import { useIsScreenReaderEnabled } from "ink";
import { useEffect, useState } from "react";
import { useShell } from "../../ui/shell.ts";

/** The quick solver has long finished by then, and a computer has made its next move. */
const SLOW_AFTER_SECONDS = 3;

/** How far the coach has got, once one thing has been waiting for it for a while. */
export function useSlowNote(waiting: object | boolean): string | undefined {
  const { coach } = useShell();
  const isScreenReader = useIsScreenReaderEnabled();
  const [count, setCount] = useState({ waiting, seconds: 0 });
  const seconds = count.waiting === waiting ? count.seconds : 0;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setCount({ waiting, seconds: seconds + 1 }), 1000);
    return () => clearTimeout(timer);
  }, [waiting, seconds]);
  // The share is read once a second, since following it would draw the screen a hundred times.
  const { done } = coach.solving.get();
  if (waiting && seconds > 0 && done !== undefined && !isScreenReader) return describeSolving(done);
  if (!waiting || seconds < SLOW_AFTER_SECONDS) return undefined;
  const note = "The coach is still working";
  return isScreenReader ? `${note}.` : `${note}: ${seconds} s so far.`;
}
