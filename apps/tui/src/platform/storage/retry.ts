import { retryifySync } from "stubborn-utils";
import { codeOf } from "./files.ts";

/** What Windows says of a file that another program has open. Elsewhere these errors are final. */
const LOCKED: readonly (string | undefined)[] = ["EACCES", "EBUSY", "EPERM"];
const TIMEOUT_MS = 1000;

/** Runs a file operation. On Windows, where antivirus holds each new file for a moment, it retries. */
export function retryIfLocked<Result>(
  operation: () => Result,
  platform: NodeJS.Platform = process.platform,
): Result {
  const isRetriable = (error: unknown): boolean =>
    platform === "win32" && LOCKED.includes(codeOf(error));
  return retryifySync(operation, { isRetriable })({ timeout: TIMEOUT_MS })();
}
