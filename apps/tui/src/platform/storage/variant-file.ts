import { messageOf } from "@rattlecup/client/text";
import { MAX_VARIANT_SIZE, readVariant } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { readUserFile } from "./files.ts";

/** Reads a variant from a file that the user named. Rejects with a sentence that names it. */
export async function readVariantFile(path: string): Promise<Variant> {
  const text = await readUserFile(path, MAX_VARIANT_SIZE);
  try {
    return readVariant(text);
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}
