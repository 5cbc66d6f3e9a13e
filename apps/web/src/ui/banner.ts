import { announce } from "./announce.ts";
import styles from "./banner.module.css";

const SHOWN_MS = 10_000;

let shown: HTMLElement | undefined;

/** Shows a sentence at the top of any page for a while. It moves nothing, and taps pass through it. */
export function showBanner(sentence: string): void {
  if (document.hidden) {
    document.addEventListener("visibilitychange", () => showBanner(sentence), { once: true });
    return;
  }
  const banner = Object.assign(document.createElement("p"), {
    className: styles.banner,
    textContent: sentence,
    ariaHidden: "true",
  });
  shown?.remove();
  shown = document.body.appendChild(banner);
  announce(sentence);
  setTimeout(() => banner.remove(), SHOWN_MS);
}
