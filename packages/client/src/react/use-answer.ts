import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "../text/words.ts";

/** The outcome of slow work. It has neither field while the work goes on. */
export interface Answer<Value> {
  readonly value?: Value;
  /** Why the work failed, as a sentence. */
  readonly problem?: string;
}

/**
 * Calls `ask` whenever the subject changes, and returns its answer. An answer about an earlier
 * subject is never returned.
 */
export function useAnswer<Subject, Value>(
  subject: Subject | undefined,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const [latest, setLatest] = useState<Answer<Value> & { subject: Subject }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (subject === undefined) return;
    const stale = new AbortController();
    const { signal } = stale;
    askNow(subject, signal).then(
      (value) => signal.aborted || setLatest({ subject, value }),
      (error: unknown) => signal.aborted || setLatest({ subject, problem: messageOf(error) }),
    );
    return () => stale.abort();
  }, [subject]);
  return latest && latest.subject === subject ? latest : {};
}
