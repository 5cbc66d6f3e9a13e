/** A request that is turned down. It becomes `{ error: { code, message } }`. */
export class Rejection extends Error {
  readonly status: number;
  readonly code: string;
  readonly headers: Readonly<Record<string, string>>;
  /** More fields for the error. */
  readonly details: object;

  constructor(status: number, code: string, message: string, headers = {}, details = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
    this.details = details;
  }
}

/** For a request that is not of the right shape. */
export function malformed(message: string): Rejection {
  return new Rejection(400, "malformed", message);
}

/** For a request that is someone else's to make. */
export function notYours(message: string): Rejection {
  return new Rejection(403, "not-yours", message);
}

/** For a request that the state of the room rules out. */
export function notNow(message: string): Rejection {
  return new Rejection(422, "not-now", message);
}

/**
 * For a code that names no room. An expired room that is still kept may come back, if it was the
 * clock that was wrong, so its players should keep their seats.
 */
export function noSuchRoom(isKept = false): Rejection {
  const message = "There is no room with that code. It may be mistyped, or have expired.";
  return new Rejection(404, "no-such-room", message, {}, isKept ? { isKept } : {});
}

/** For a request that is over a limit, which may have lifted after some seconds. */
export function tooMany(code: string, message: string, seconds: number): Rejection {
  return new Rejection(429, code, message, { "retry-after": String(Math.ceil(seconds)) });
}

const REPEAT_AFTER_MS = 60_000;
let latest = { text: "", time: 0 };

/**
 * Logs a failure, but not over and over. Only the message is logged, as a database's error may
 * carry the values of its query.
 */
export function logFailure(error: unknown): void {
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  const text = cause instanceof Error ? cause.message : String(cause);
  if (text === latest.text && performance.now() - latest.time < REPEAT_AFTER_MS) return;
  latest = { text, time: performance.now() };
  console.error(`Rooms: ${text}`);
}
