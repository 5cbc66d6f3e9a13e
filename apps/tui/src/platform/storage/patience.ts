import { codeOf } from "./files.ts";

/** What Windows says of a file that another program has open. Elsewhere these don't pass. */
const IN_USE: readonly (string | undefined)[] = ["EACCES", "EBUSY", "EPERM"];
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640] as const;

/**
 * Runs a file operation. On Windows, where antivirus holds each new file for a moment, it tries
 * again for about a second.
 */
export function patiently<Result>(
  operation: () => Result,
  platform: NodeJS.Platform = process.platform,
): Result {
  for (const pause of platform === "win32" ? PAUSES_MS : []) {
    try {
      return operation();
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error;
    }
    // The store is synchronous, so that a move is on the disk before it is drawn.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  return operation();
}
