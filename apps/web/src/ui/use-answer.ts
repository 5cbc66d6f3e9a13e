import { messageOf } from "@rattlecup/table/text";
import { useEffect, useState } from "react";

/** An answer that takes a while: neither part is there until it has come or failed. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Asks once for each `question`, which must keep its identity between renders, as `ask` must. */
export function useAnswer<Question, Value>(
  ask: (question: Question) => Promise<Value>,
  question: Question,
): Answer<Value> {
  const [last, setLast] = useState<Answer<Value> & { question: Question }>();
  useEffect(() => {
    let isWanted = true;
    ask(question).then(
      (value) => isWanted && setLast({ question, value }),
      (error: unknown) => isWanted && setLast({ question, problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask, question]);
  return last && last.question === question ? last : {};
}
