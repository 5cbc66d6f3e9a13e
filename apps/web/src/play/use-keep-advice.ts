import { type ReactNode, useEffect, useMemo, useState } from "react";
import { isWebKit } from "../platform/storage/persistence.ts";

/**
 * Advice on keeping games where Safari may erase them, if this is a good moment and it has never
 * been seen. The risk is worked out beforehand, so that the advice comes with the screen around it.
 */
export function useKeepAdvice(isGoodMoment: boolean): ReactNode {
  const [advise, setAdvise] = useState<() => ReactNode>();
  useEffect(() => {
    if (!isWebKit()) return;
    import("./keep-advice.tsx")
      .then(
        async ({ isAtRisk, unseenAdvice }) => (await isAtRisk()) && setAdvise(() => unseenAdvice),
      )
      // If it didn't load, a later page gives it.
      .catch(() => undefined);
  }, []);
  return useMemo(() => isGoodMoment && advise?.(), [isGoodMoment, advise]);
}
