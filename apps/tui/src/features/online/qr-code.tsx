import { Text } from "ink";
import { type ReactElement, useMemo } from "react";
import { qrLinesOf } from "../../platform/terminal/qr.ts";
import { FELT_COLORS } from "../../platform/terminal/theme.ts";

/** What the largest code that fits can hold: version 4, at the lowest error correction. */
export const MAX_QR_LENGTH = 78;

/** A link of up to {@link MAX_QR_LENGTH} characters, for a phone's camera. */
export function QrCode({ link }: { readonly link: string }): ReactElement {
  const lines = useMemo(() => qrLinesOf(link), [link]);
  return (
    <Text color={FELT_COLORS.ink} backgroundColor={FELT_COLORS.ivory} aria-hidden>
      {lines.join("\n")}
    </Text>
  );
}
