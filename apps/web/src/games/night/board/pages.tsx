import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import styles from "./pages.module.css";
import { paginate, showPage } from "./pagination.ts";

const PAGE_MS = 8000;

interface PagesProps {
  /** The largest type to use, as a multiple of the board's smallest. */
  readonly largest: number;
  /** A line to keep under every page. */
  readonly caption?: string;
  /** Each element with `data-item` goes on one page, and a `data-group` shows with its items. */
  readonly children: ReactNode;
}

/** Fills its space with type of one size, and turns the page by itself if that is not enough. */
export function Pages({ largest, caption, children }: PagesProps): ReactNode {
  const boxRef = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState<HTMLElement[][]>([]);
  const page = usePage(pages.length);

  useLayoutEffect(() => {
    const box = boxRef.current;
    if (!box) return;
    // The page must be chosen before the browser paints the last layout that was tried.
    const layOut = (): void => flushSync(() => setPages(paginate(box, largest)));
    const [sizes, texts] = [new ResizeObserver(layOut), new MutationObserver(layOut)];
    sizes.observe(box);
    texts.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      sizes.disconnect();
      texts.disconnect();
    };
  }, [largest]);
  useLayoutEffect(() => showPage(pages, page), [pages, page]);

  return (
    <div className={styles.pages}>
      <div ref={boxRef} className={styles.box}>
        {children}
      </div>
      <p className={styles.caption}>
        {caption} {pages.length > 1 && <b>{`Page ${page + 1} of ${pages.length}`}</b>}
      </p>
    </div>
  );
}

function usePage(pages: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  return pages < 2 ? 0 : turns % pages;
}
