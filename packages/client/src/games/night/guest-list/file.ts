import { ensureString } from "ensure-string";

/** The longest name list that is read, in bytes of a file or characters of text. */
export const MAX_ROSTER_SIZE: number = 256 * 1024;

const TOO_LONG = `This is too long for a list of names: over ${MAX_ROSTER_SIZE / 1024} KB.`;

/** A file's list as text, with the name of its sheet if it is a workbook. Rejects with a sentence. */
export async function textOfList(bytes: Uint8Array): Promise<{ text: string; sheet?: string }> {
  if (bytes.length > MAX_ROSTER_SIZE) throw new Error(TOO_LONG);
  const text = ensureString(bytes);
  const isZip = text.startsWith("PK\x03\x04");
  const list = isZip ? await (await import("./workbook.ts")).readSheet(bytes) : { text };
  assertList(list.text);
  return list;
}

/** Throws a sentence if some text is no list of names at all. */
export function assertList(text: string): void {
  if (text.includes("\0") || /^(?:PK\cC|%PDF|\{\\rtf)/.test(text)) {
    const advice = "Save the list as CSV or .xlsx, or copy and paste the names.";
    throw new Error(`This isn't a text file. ${advice}`);
  }
  if (text.length > MAX_ROSTER_SIZE) throw new Error(TOO_LONG);
}
