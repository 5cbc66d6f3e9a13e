import { getSystemErrorMap } from "node:util";
import { messageOf } from "@rattlecup/client/text";
import { ensureString } from "ensure-string";

const MEGABYTE = 2 ** 20;

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed, in words that can follow a colon: "no space left on device". */
export function reasonOf(error: unknown): string {
  if (codeOf(error) === "EISDIR") return "it is a folder";
  const errno = (error as NodeJS.ErrnoException | undefined)?.errno;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || messageOf(error);
}

/** For upkeep that play does not depend on. */
export function ifPossible<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** Like {@link readUserBytes}, as text in any common encoding. */
export async function readUserFile(path: string, maxBytes: number): Promise<string> {
  return ensureString(await readUserBytes(path, maxBytes));
}

/**
 * Reads a file that the user named. It stops as soon as the file passes
 * `maxBytes`, so an endless one does no harm. Rejects with a sentence.
 */
export async function readUserBytes(path: string, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  // Importing this module loads Node's streams, which `solve` would otherwise wait for.
  const { createReadStream } = await import("node:fs");
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(path, { end: maxBytes })) chunks.push(chunk);
  } catch (error) {
    throw new Error(`Can't read ${path}: ${reasonOf(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) {
    const limit = maxBytes < MEGABYTE ? `${maxBytes / 1024} KB` : `${maxBytes / MEGABYTE} MB`;
    throw new Error(`${path} is too large: over ${limit}.`);
  }
  return bytes;
}
