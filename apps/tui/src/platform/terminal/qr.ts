import { encode } from "uqr";
import { HAS_COLOR } from "./theme.ts";

/** How many columns a short link's QR code takes, with its margin. It takes half as many rows. */
export const QR_WIDTH = 37;

const HALVES = [" ", "▀", "▄", "█"];
const LEAST_MARGIN = 2;

/** A link's QR code as lines of text, to be painted dark on light if there is colour. */
export function qrLinesOf(link: string): string[] {
  const { size, data } = encode(link, { ecc: "L", minVersion: 3, boostEcc: true, border: 0 });
  const width = Math.max(QR_WIDTH, size + 2 * LEAST_MARGIN);
  const margin = (width - size) / 2;
  // Without colour the text is taken to be light on dark, so the light squares are the ones drawn.
  const drawn = (x: number, y: number): number =>
    Number((data[y - margin]?.[x - margin] ?? false) === HAS_COLOR);
  return Array.from({ length: Math.ceil(width / 2) }, (_, row) =>
    Array.from(
      { length: width },
      (_, x) => HALVES[drawn(x, 2 * row) + 2 * drawn(x, 2 * row + 1)],
    ).join(""),
  );
}
