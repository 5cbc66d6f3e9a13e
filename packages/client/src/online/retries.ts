import pRetry from "p-retry";
import { RoomError } from "./http.ts";

/** The waits are partly random, so that a room's players don't all come back at once. */
const BACK_OFF = { minTimeout: 125, maxTimeout: 5000, randomize: true };

/** Repeats a request that is safe to repeat, for as long as its failure is transient. */
export function withRetries<Answer>(
  request: () => Promise<Answer>,
  { tries = Infinity, signal }: { tries?: number; signal?: AbortSignal },
): Promise<Answer> {
  return pRetry(request, {
    ...BACK_OFF,
    retries: tries - 1,
    signal,
    shouldRetry: ({ error }) => error instanceof RoomError && error.isTransient,
  });
}
