import type { ReactNode } from "react";
import { encode } from "uqr";

/** The blank margin, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

/** A link as a QR code. It is black on white in the dark too, as not every camera reads the reverse. */
export function QrCode({ link }: { link: string }): ReactNode {
  const { size, data } = encode(link, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code for ${link}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
