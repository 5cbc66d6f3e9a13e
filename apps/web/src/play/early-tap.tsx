import { type ReactNode, useLayoutEffect } from "react";

declare global {
  interface Window {
    earlyTap?: { readonly catching: AbortController; button?: HTMLElement };
  }
}

// Plain text, because it has to run before any bundle has loaded.
const CATCH_TAPS = `{
  const tap = (window.earlyTap = { catching: new AbortController() });
  const options = { capture: true, signal: tap.catching.signal };
  addEventListener("click", (event) => {
    tap.button = event.target.closest("button") ?? tap.button;
    event.stopPropagation();
  }, options);
  addEventListener("keydown", (event) => {
    if (event.key === " ") tap.button = document.querySelector("[data-main]");
    event.stopPropagation();
  }, options);
}`;

interface ReplayEarlyTapProps {
  readonly isLoading: boolean;
  /** Whether the game that loaded has no moves yet, like the one that the static page showed. */
  readonly isUnplayed: boolean;
}

/**
 * A static page shows a new game before its script and its stored game arrive. This holds back a
 * tap made then, and repeats it afterwards unless it would be a move in a game already under way.
 */
export function ReplayEarlyTap({ isLoading, isUnplayed }: ReplayEarlyTapProps): ReactNode {
  // Before the game is painted, or a key pressed on seeing it would still be held back.
  useLayoutEffect(() => {
    const tap = window.earlyTap;
    if (isLoading || !tap) return;
    delete window.earlyTap;
    tap.catching.abort();
    if (isUnplayed || tap.button?.closest("header")) tap.button?.click();
  }, [isLoading, isUnplayed]);
  return <script>{CATCH_TAPS}</script>;
}
