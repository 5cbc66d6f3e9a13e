import { type ReactNode, useEffect, useMemo, useState } from "react";
import { isWebKit } from "../platform/storage/persistence.ts";

/**
 * A warning on keeping games where Safari may erase them, if this is a good moment and it has never
 * been seen. The risk is worked out beforehand, so that the warning comes with the screen around it.
 */
export function useStorageWarning(isGoodMoment: boolean): ReactNode {
  const [warn, setWarn] = useState<() => ReactNode>();
  useEffect(() => {
    if (!isWebKit()) return;
    import("./storage-warning.tsx")
      .then(
        async ({ isAtRisk, unseenWarning }) => (await isAtRisk()) && setWarn(() => unseenWarning),
      )
      // If it didn't load, a later page gives it.
      .catch(() => undefined);
  }, []);
  return useMemo(() => isGoodMoment && warn?.(), [isGoodMoment, warn]);
}
