/** The id of the live region that the layout puts on every page. */
export const ANNOUNCER_ID = "announcer";

const LINES_KEPT = 4;

/** Has screen readers say a sentence, even if it is the same as the last. */
export function announce(sentence: string): void {
  const region = document.getElementById(ANNOUNCER_ID);
  if (!region || sentence === "") return;
  region.append(Object.assign(document.createElement("div"), { textContent: sentence }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
