import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

const MAX_UNPACKED_MB = 4;
/** A filled cell beyond column ZZ or row 9,999, or a row beyond any that Excel has. */
const FAR_CELL = /\br=["'](?:\d{8}|(?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>/]*>)/;

/** The first sheet of an .xlsx file that has anything on it, as text with tabs. Rejects with a sentence. */
export async function textOfWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let fault: string | undefined;
  try {
    fault = faultInSize(bytes);
    if (!fault) {
      const sheets = await readWorkbook(new Blob([bytes]));
      const rows = sheets.find(({ data }) => data.length > 0)?.data ?? [];
      return Papa.unparse(rows, { delimiter: "\t", newline: "\n" });
    }
  } catch {
    fault = "This isn't an .xlsx workbook that can be read.";
  }
  throw new Error(`${fault} Save the list as CSV, or copy and paste the names.`);
}

/** The library unpacks every sheet, and fills in every empty cell up to the farthest filled one. */
function faultInSize(bytes: Uint8Array): string | undefined {
  let room = MAX_UNPACKED_MB * 2 ** 20;
  const parts = unzipSync(bytes, {
    filter({ originalSize }) {
      room -= originalSize;
      return room >= 0;
    },
  });
  if (room < 0) return `This workbook unpacks to over ${MAX_UNPACKED_MB} MB.`;
  const isFar = Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)));
  return isFar ? "This workbook has a cell beyond column ZZ or row 9,999." : undefined;
}
