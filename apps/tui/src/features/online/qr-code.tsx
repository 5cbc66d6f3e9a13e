import { Text } from "ink";
import { type ReactElement, useMemo } from "react";
import { encode } from "uqr";
import { FELT_COLORS, HAS_COLOR } from "../../platform/terminal/theme.ts";

/** How many columns a QR code takes, with its margin. It takes half as many rows. */
export const QR_WIDTH = 37;

/** What the largest code that fits can hold: version 4, at the lowest error correction. */
export const MAX_QR_LENGTH = 78;

const HALVES = [" ", "▀", "▄", "█"];

/** A link of up to {@link MAX_QR_LENGTH} characters, for a phone's camera. */
export function QrCode({ link }: { readonly link: string }): ReactElement {
  const lines = useMemo(() => linesOf(link), [link]);
  return (
    <Text color={FELT_COLORS.ink} backgroundColor={FELT_COLORS.ivory} aria-hidden>
      {lines.join("\n")}
    </Text>
  );
}

function linesOf(link: string): string[] {
  const { size, data } = encode(link, { ecc: "L", minVersion: 3, boostEcc: true, border: 0 });
  const margin = (QR_WIDTH - size) / 2;
  // Without colour the text is taken to be light on dark, so the light squares are the ones drawn.
  const drawn = (x: number, y: number): number =>
    Number((data[y - margin]?.[x - margin] ?? false) === HAS_COLOR);
  return Array.from({ length: Math.ceil(QR_WIDTH / 2) }, (_, row) =>
    Array.from(
      { length: QR_WIDTH },
      (_, x) => HALVES[drawn(x, 2 * row) + 2 * drawn(x, 2 * row + 1)],
    ).join(""),
  );
}
