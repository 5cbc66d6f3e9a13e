import type { RoomAddress } from "@rattlecup/protocol";
import * as v from "valibot";
import { printable } from "../text/printable.ts";

/** Why a request to a room's server failed. The message is a sentence that is safe to show. */
export class RoomError extends Error {
  override readonly name: string = "RoomError";
  /** The HTTP status, or 0 if no answer came. */
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well succeed in a moment. */
  get isTransient(): boolean {
    return this.status === 0 || (this.status >= 500 && this.code !== "not-set-up");
  }

  /** Whether the room or the seat is unknown to the server, which may yet find it again. */
  get isGone(): boolean {
    return this.code === "no-such-token" || this.code === "no-such-room";
  }
}

/** What a request carries. One with a body is a POST. */
export interface Call {
  readonly token?: string;
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

const ANSWER_WITHIN_MS = 15_000;
const MAX_ANSWER_BYTES = 8 * 2 ** 20;
const MAX_MESSAGE_LENGTH = 300;

const errorSchema = v.object({
  error: v.object({ code: v.string(), message: v.string() }),
});
const causeSchema = v.object({ cause: v.object({ code: v.string() }) });

/** The address of a room's routes. */
export function roomUrl({ server, code }: RoomAddress): string {
  return `${server}/api/rooms/${code}`;
}

/** Why no answer comes, as far as a device can tell. Only a browser knows when it is offline. */
export function describeOutage(): string {
  const isOffline = Object(globalThis).navigator?.onLine === false;
  return isOffline ? "You're offline." : "The server isn't answering.";
}

/** Sends a request, and rejects with a {@link RoomError} unless the server accepts it. */
export async function send(url: string, { token, body, headers, signal }: Call): Promise<Response> {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal,
  }).catch((error: unknown) => {
    throw untrusted(url, error) ?? unreachable(url);
  });
  if (response.ok) return response;
  const answer = v.safeParse(errorSchema, await readJson(response, url));
  if (!answer.success) throw unexpectedAnswer(url, response.status);
  const { code, message } = answer.output.error;
  throw new RoomError(response.status, code, printable(message.slice(0, MAX_MESSAGE_LENGTH)));
}

/** Like {@link send}, and checks the answer against a schema. */
export async function ask<Answer>(
  url: string,
  schema: v.GenericSchema<unknown, Answer>,
  call: Call = {},
): Promise<Answer> {
  // Safari has had AbortSignal.any only since 17.4.
  const asking = new AbortController();
  const giveUp = (): void => asking.abort();
  const overdue = setTimeout(giveUp, ANSWER_WITHIN_MS);
  if (call.signal?.aborted) giveUp();
  call.signal?.addEventListener("abort", giveUp);
  try {
    const response = await send(url, { ...call, signal: asking.signal });
    const answer = v.safeParse(schema, await readJson(response, url));
    if (!answer.success) throw unexpectedAnswer(url, response.status);
    return answer.output;
  } finally {
    clearTimeout(overdue);
    call.signal?.removeEventListener("abort", giveUp);
  }
}

/** Waits for that long, or until the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", finish);
  });
}

/** A response's text as it arrives. Rejects if the connection breaks. */
export async function* textOf(response: Response, url: string): AsyncGenerator<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  try {
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      yield decoder.decode(value, { stream: true });
    }
  } catch {
    throw unreachable(url);
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

/** The error for an answer that no Rattlecup server gives. */
export function unexpectedAnswer(url: string, status: number): RoomError {
  const message = `${new URL(url).origin} didn't answer like a Rattlecup server (status ${status}).`;
  return new RoomError(status, "strange-answer", message);
}

/** Node says what is wrong with a certificate. A browser would not have opened the page. */
function untrusted(url: string, error: unknown): RoomError | undefined {
  const code = v.is(causeSchema, error) ? error.cause.code : "";
  if (!/CERT|SIGNATURE/.test(code)) return undefined;
  const remedy = /SELF_SIGNED|UNABLE_TO/.test(code)
    ? "If you trust whoever made it, set NODE_EXTRA_CA_CERTS to their certificate's file."
    : "Check the address, and this computer's clock.";
  const message = `The certificate of ${new URL(url).origin} isn't trusted (${code}). ${remedy}`;
  return new RoomError(0, "untrusted", message);
}

/** The error for a server that gives no answer. */
export function unreachable(url: string): RoomError {
  const { origin } = new URL(url);
  // A site has no need to name itself, but a terminal may have been given the wrong address.
  const isOwnSite = Object(globalThis).location?.origin === origin;
  return new RoomError(0, "unreachable", isOwnSite ? describeOutage() : `Can't reach ${origin}.`);
}

async function readJson(response: Response, url: string): Promise<unknown> {
  let text = "";
  for await (const part of textOf(response, url)) {
    text += part;
    if (text.length > MAX_ANSWER_BYTES) return undefined;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
