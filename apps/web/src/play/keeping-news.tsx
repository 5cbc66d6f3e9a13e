import { KEEP_ADVICE_SEEN, type Setting } from "@rattlecup/client/settings";
import type { ReactNode, RefCallback } from "react";
import * as v from "valibot";
import { type CopyStatus, copyStatus, keepsNoCopy } from "../platform/copy/status.ts";
import { isWebKit } from "../platform/storage/persistence.ts";
import { settings } from "../platform/storage/settings.ts";
import { Notice } from "../ui/notice.tsx";
import { problemsIn } from "./copy-problems.ts";

const COPY_NEWS_SEEN: Setting<boolean> = {
  name: "copy-news-seen",
  schema: v.boolean(),
  fallback: false,
};

/** Which of the things that are said once have been in view. */
export interface Seen {
  readonly copy: boolean;
  readonly advice: boolean;
}

/** What has been in view so far. */
export function seenSoFar(): Seen {
  return { copy: settings.get(COPY_NEWS_SEEN), advice: settings.get(KEEP_ADVICE_SEEN) };
}

/** The news for the end of a game, where the sentence that everyone gets has no link to take a stray tap. */
export function newsAfterGame(): ReactNode {
  return keepingNews(copyStatus(), seenSoFar(), "Devices");
}

/**
 * What there is to say about keeping games: a problem with the sealed copy, or once that it is kept,
 * or once that Safari may erase games of which there is none. A warning's link comes first, so that it
 * lies above the box that ended the game.
 */
export function keepingNews(status: CopyStatus, seen: Seen, pageName: ReactNode): ReactNode {
  const [problem] = problemsIn(status);
  if (problem) {
    return (
      <Notice>
        <a href="/devices">See your copy.</a> {problem}
      </Notice>
    );
  }
  if (keepsNoCopy(status)) {
    if (seen.advice || !isAtRisk(status)) return undefined;
    return (
      <Notice>
        <a ref={noteAdvice} href="/history#keep">
          Download your games.
        </a>{" "}
        {status.isNotSetUp ? "This site keeps no copy" : "Your copy is off"}, and this browser may
        erase them after a week away.
      </Notice>
    );
  }
  if (!status.membership?.copy || seen.copy) return undefined;
  return (
    <Notice isQuiet>
      <span ref={noteCopy}>
        A sealed copy of your games is kept on this site's server: see {pageName}.
      </span>
    </Notice>
  );
}

/** Whether this is a Safari that erases the games after seven days without a visit. */
function isAtRisk({ isPromised }: CopyStatus): boolean {
  return isWebKit() && !isPromised && !matchMedia("(display-mode: standalone)").matches;
}

const noteAdvice = noteWhenSeen(KEEP_ADVICE_SEEN);
const noteCopy = noteWhenSeen(COPY_NEWS_SEEN);

function noteWhenSeen(setting: Setting<boolean>): RefCallback<HTMLElement> {
  return (element) => {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) settings.set(setting, true);
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  };
}
