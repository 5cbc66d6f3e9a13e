import { ensureString } from "ensure-string";

/** The longest name list that is read, in bytes of a file or characters of text. */
export const MAX_ROSTER_SIZE: number = 256 * 1024;

const MAX_LINES = 2000;
const ZIP_START = "PK\x03\x04";
/** How Word files, PDF and RTF begin. */
const DOCUMENT_STARTS = [ZIP_START, "%PDF", "{\\rtf"];

/** A file's list as text: its own, or a workbook's first sheet. Rejects with a sentence. */
export async function textOfList(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const own = ensureString(bytes);
  if (bytes.length > MAX_ROSTER_SIZE) throw new Error(tooLong(`${MAX_ROSTER_SIZE / 1024} KB`));
  const text = own.startsWith(ZIP_START)
    ? await (await import("./workbook.ts")).textOfWorkbook(bytes)
    : own;
  const fault = faultInList(text);
  if (fault) throw new Error(fault);
  return text;
}

/** Says why some text is no list of names at all. */
export function faultInList(text: string): string | undefined {
  if (text.includes("\0") || DOCUMENT_STARTS.some((start) => text.startsWith(start))) {
    return "This isn't a text file. Save the list as CSV or .xlsx, or copy and paste the names.";
  }
  if (text.length > MAX_ROSTER_SIZE) return tooLong(`${MAX_ROSTER_SIZE / 1024} KB`);
  // Spreadsheets often save thousands of empty rows, which don't count.
  const lines = text.match(/[^\s,;"].*/g)?.length ?? 0;
  return lines > MAX_LINES ? tooLong(`${MAX_LINES} lines`) : undefined;
}

function tooLong(limit: string): string {
  return `This is too long for a list of names: over ${limit}.`;
}
