import { useIsScreenReaderEnabled } from "ink";
import { useEffect, useState } from "react";

/** The quick solver has long finished by then, and a computer has made its next move. */
const SLOW_AFTER_SECONDS = 3;

/** A sentence that counts the seconds, once one thing has been waiting for the coach for a while. */
export function useSlowNote(waiting: object | boolean): string | undefined {
  const isScreenReader = useIsScreenReaderEnabled();
  const [count, setCount] = useState({ waiting, seconds: 0 });
  const seconds = count.waiting === waiting ? count.seconds : 0;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setCount({ waiting, seconds: seconds + 1 }), 1000);
    return () => clearTimeout(timer);
  }, [waiting, seconds]);
  if (!waiting || seconds < SLOW_AFTER_SECONDS) return undefined;
  const note = "The coach is solving Yahtzee, which takes a while here";
  return isScreenReader ? `${note}.` : `${note}: ${seconds} s so far.`;
}
