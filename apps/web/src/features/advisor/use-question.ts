import { useEffect, useState } from "react";
import { setAddress } from "../../ui/back.ts";
import { addressOf, type Question, readAddress } from "./address.ts";

/** Safari throws if a page changes its address too often. */
const ADDRESS_DELAY = 300;

/** The position in the address, once the page is running, and a way to change both. */
export function useQuestion(): [Question | undefined, (changes: Partial<Question>) => void] {
  const [asked, setAsked] = useState<{ question: Question; isEdited: boolean }>();

  useEffect(() => setAsked({ question: readAddress(location.search), isEdited: false }), []);

  useEffect(() => {
    if (!asked?.isEdited) return undefined;
    const write = (): void => setAddress(addressOf(asked.question));
    const timer = setTimeout(write, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [asked]);

  const change = (changes: Partial<Question>): void =>
    setAsked((last) => last && { question: { ...last.question, ...changes }, isEdited: true });
  return [asked?.question, change];
}
