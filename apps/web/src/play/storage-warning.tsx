import { KEEP_ADVICE_SEEN } from "@rattlecup/client/settings";
import type { ReactNode } from "react";
import { askToPersist } from "../platform/storage/persistence.ts";
import { settings } from "../platform/storage/settings.ts";
import { Notice } from "../ui/notice.tsx";

/** Whether this copy of Safari erases the games after seven days without a visit. It never prompts. */
export async function isAtRisk(): Promise<boolean> {
  return !(await askToPersist()) && !matchMedia("(display-mode: standalone)").matches;
}

/** The warning, unless it has been in view before. */
export function unseenWarning(): ReactNode {
  if (settings.get(KEEP_ADVICE_SEEN)) return undefined;
  return (
    <Notice>
      {/* The link comes first, so that it lies above the box that ended the game. */}
      <a ref={noteWhenSeen} href="/history#keep">
        Keep a copy.
      </a>{" "}
      This browser may erase your games after a week away. Download them, or add Rattlecup to your
      Home Screen.
    </Notice>
  );
}

function noteWhenSeen(element: HTMLAnchorElement): () => void {
  const observer = new IntersectionObserver((changes) => {
    if (changes.some(({ isIntersecting }) => isIntersecting)) settings.set(KEEP_ADVICE_SEEN, true);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
