import type { Key } from "./keys.ts";

/** Keyboards wait between these times before they start to repeat a key… */
const FIRST_REPEAT = { least: 200, most: 750 };
/** …and then repeat it faster than this. All are in milliseconds. */
const NEXT_REPEAT = 100;

/**
 * Marks the presses that come from holding Space down. A terminal reports no key going up, so only
 * their rhythm gives them away: one press, a pause, then a stream. A press after such a pause is
 * kept back for a moment, to see if the stream follows. No key is dropped or put out of order.
 */
export function markHeldSpace(onKeys: (keys: Key[]) => void): (keys: Key[]) => void {
  let lastSpace = Number.NEGATIVE_INFINITY;
  let isStreaming = false;
  let buffered: Key[] = [];
  let timer: NodeJS.Timeout | undefined;

  const release = (keys: Key[]): void => {
    clearTimeout(timer);
    const all = [...buffered, ...keys];
    buffered = [];
    onKeys(isStreaming ? all.map((key) => ({ ...key, isHeld: true })) : all);
  };

  return (keys) => {
    const now = performance.now();
    const isSpace = keys.every(({ name }) => name === "space");
    const gap = isSpace ? now - lastSpace : Number.POSITIVE_INFINITY;
    lastSpace = isSpace ? now : Number.NEGATIVE_INFINITY;
    isStreaming = isSpace && (buffered.length > 0 || (isStreaming && gap < FIRST_REPEAT.least));
    if (isStreaming || keys.length > 1 || gap < FIRST_REPEAT.least || gap > FIRST_REPEAT.most) {
      release(keys);
    } else {
      buffered = keys;
      timer = setTimeout(release, NEXT_REPEAT, []);
    }
  };
}
