const PREFIX = "rattlecup:1:rescue:";
/** Earlier releases kept one copy, of whichever game. It is still read, but never written. */
const OLD_KEY = "rattlecup:1:unsaved";

/** The key of a rescue copy. The mark tells apart the ways that one game went in several tabs. */
export function rescueKey(id: string, mark: string): string {
  return `${PREFIX}${id}:${mark}`;
}

/** The keys in `localStorage` of one game's rescue copies, or without an id of all of them. */
export function rescueKeys(id?: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) =>
      id === undefined
        ? key.startsWith(PREFIX) || key === OLD_KEY
        : key.startsWith(rescueKey(id, "")),
    );
  } catch {
    return [];
  }
}
