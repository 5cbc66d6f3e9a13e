import { malformed, Rejection } from "../errors.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const MAX_DISCARDED_BYTES = 32 * 2 ** 20;

/** Whether a JSON value is an object, rather than a list or anything else. */
export function isObject(input: unknown): input is object {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

/** Reads a JSON object, and refuses as soon as it is too long. An empty body counts as `{}`. */
export async function readBody(request: Request, maxBytes: number): Promise<object> {
  const bytes = await readBytes(request, maxBytes);
  let parsed: unknown;
  try {
    parsed = JSON.parse(UTF8.decode(bytes).trim() || "{}");
  } catch (error) {
    throw malformed(`The body is not ${error instanceof SyntaxError ? "valid JSON" : "in UTF-8"}.`);
  }
  if (!isObject(parsed)) throw malformed("The body must be a JSON object.");
  return parsed;
}

async function readBytes({ body }: Request, maxBytes: number): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; reader; ) {
    const { done, value } = await reader.read().catch(() => {
      throw malformed("The body was cut short.");
    });
    if (done) break;
    chunks.push(value);
    size += value.length;
    if (size > maxBytes) {
      discard(reader).catch(() => undefined);
      throw new Rejection(413, "too-large", `A request's body has up to ${maxBytes} bytes.`);
    }
  }
  return Buffer.concat(chunks);
}

/** A body left unread would hold up the next request on its connection. */
async function discard(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  for (let size = 0; size < MAX_DISCARDED_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return;
    size += value.length;
  }
  await reader.cancel();
}
