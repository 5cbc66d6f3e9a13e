import type { ReactNode } from "react";
import * as v from "valibot";
import { askToPersist } from "../platform/storage/persistence.ts";
import { preference } from "../platform/storage/preference.ts";
import { Notice } from "../ui/notice.tsx";

const wasSeen = preference("keep-advice-seen", v.boolean(), false);

/** Whether this copy of Safari erases the games after seven days without a visit. It never prompts. */
export async function isAtRisk(): Promise<boolean> {
  return !(await askToPersist()) && !matchMedia("(display-mode: standalone)").matches;
}

/** The warning, unless it has been in view before. */
export function unseenWarning(): ReactNode {
  if (wasSeen.get()) return undefined;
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
    if (changes.some(({ isIntersecting }) => isIntersecting)) wasSeen.set(true);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
