import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

const MAX_UNPACKED_MB = 4;
/** A filled cell beyond column ZZ or row 9,999, or a row beyond any that Excel has. */
const FAR_CELL = /\br=["'](?:\d{8}|(?:[A-Z]{3,}\d+|[A-Z]+\d{5,})["'][^<>/]*>)/;
/** A hidden sheet or row, which the library would read like any other. */
const HIDDEN =
  /<((?:\w+:)?(?:sheet|row))(?=\s)(?=[^<>]*\s(?:state=.(?:veryH|h)idden|hidden=.[1t]))(?:[^<>]*\/>|.*?(?:<\/\1>|$))/gs;

/** The first visible sheet that has anything on it, as text with tabs. Rejects with a sentence. */
export async function readSheet(bytes: Uint8Array): Promise<{ text: string; sheet?: string }> {
  let fault = "This isn't an .xlsx workbook that can be read.";
  try {
    let room = MAX_UNPACKED_MB * 2 ** 20;
    const fits = ({ originalSize }: { originalSize: number }): boolean => {
      room -= originalSize;
      return room >= 0;
    };
    const parts = unzipSync(bytes, { filter: fits });
    const texts = Object.entries(parts).map(([path, part]) => [path, strFromU8(part)] as const);
    // The library fills in every empty cell up to the farthest filled one.
    if (room < 0) fault = `This workbook unpacks to over ${MAX_UNPACKED_MB} MB.`;
    else if (texts.some(([, xml]) => FAR_CELL.test(xml)))
      fault = "This workbook has a cell beyond column ZZ or row 9,999.";
    else {
      for (const [path, xml] of texts) parts[path] = strToU8(xml.replace(HIDDEN, ""));
      // To inflate a large part the library starts a worker, which the site's policy forbids.
      const sheets = await readWorkbook(zipSync(parts, { level: 0 }));
      const { data = [], sheet } = sheets.find(({ data }) => data.length > 0) ?? {};
      const text = Papa.unparse(data, { delimiter: "\t", newline: "\n" });
      return { text: text.replaceAll("T00:00:00.000Z", ""), sheet };
    }
  } catch {
    // The library's own messages mean nothing to a host.
  }
  throw new Error(`${fault} Save the list as CSV, or copy and paste the names.`);
}
