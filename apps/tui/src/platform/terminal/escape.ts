/** The byte that the Esc key sends. Arrow keys and mouse reports begin with it too. */
export const ESC = "\u001b";

/** Asks a terminal how it is (DSR 5). */
export const STATUS_QUERY = "\u001b[5n";
/** A terminal's reply to {@link STATUS_QUERY}. */
export const STATUS_REPLY = "\u001b[0n";

/** How long to wait for a terminal that never replies, such as a script on a pseudo-terminal. */
const REPLY_TIMEOUT_MS = 500;
const LONE_ESC = new RegExp(`(${ESC})(?=${ESC}|$)`);

/**
 * Splits a terminal's input so that each press of Esc is a part of its own. Input that ends in that
 * byte may be a sequence cut in two, so the terminal is asked for its status. It sends in order: the
 * rest of a sequence comes before the reply, and after the Esc key the reply comes first.
 */
export function splitAtEscapeKeys(
  onParts: (parts: string[]) => void,
  queryStatus: () => void,
): (chunk: string) => void {
  let undecided = "";
  let timeout: NodeJS.Timeout | undefined;
  return function read(chunk: string): void {
    clearTimeout(timeout);
    const text = undecided + chunk;
    undecided = text.endsWith(ESC) ? ESC : "";
    onParts(text.slice(0, text.length - undecided.length).split(LONE_ESC));
    if (!undecided) return;
    timeout = setTimeout(read, REPLY_TIMEOUT_MS, STATUS_REPLY).unref();
    queryStatus();
  };
}
