import { type ReactNode, useEffect, useMemo, useState } from "react";
import * as v from "valibot";
import { Notice } from "../ui/notice.tsx";
import { mayBeErased } from "./persistence.ts";
import { preference } from "./preference.ts";

const wasSeen = preference("keep-advice-seen", v.boolean(), false);

/**
 * Advice on keeping games where Safari may erase them, if this is a good moment and it has never
 * been seen. The risk is worked out beforehand, so that the advice comes with the screen around it.
 */
export function useKeepAdvice(isGoodMoment: boolean): ReactNode {
  const [isAtRisk, setIsAtRisk] = useState(false);
  useEffect(() => {
    if (!wasSeen.get()) void mayBeErased().then(setIsAtRisk);
  }, []);
  const isDue = useMemo(() => isGoodMoment && isAtRisk && !wasSeen.get(), [isGoodMoment, isAtRisk]);
  return (
    isDue && (
      <Notice>
        This browser may erase your games after a week away. To keep them, add Rattlecup to your
        Home Screen, or download them.{" "}
        <a ref={noteWhenSeen} href="/history#keep">
          See how
        </a>
      </Notice>
    )
  );
}

function noteWhenSeen(element: HTMLAnchorElement): () => void {
  const observer = new IntersectionObserver((changes) => {
    if (changes.some(({ isIntersecting }) => isIntersecting)) wasSeen.set(true);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
