import { type ReactNode, useEffect, useMemo, useState } from "react";

/**
 * What there is to say about keeping games, if this is a good moment. It is settled as that moment
 * begins, so that it comes with the screen around it and moves nothing later.
 */
export function useKeepingNews(isGoodMoment: boolean): ReactNode {
  const [news, setNews] = useState<() => ReactNode>();
  useEffect(() => {
    import("./keeping-news.tsx")
      .then(({ newsAfterGame }) => setNews(() => newsAfterGame))
      // If it didn't load, a later page says it.
      .catch(() => undefined);
  }, []);
  return useMemo(() => isGoodMoment && news?.(), [isGoodMoment, news]);
}
