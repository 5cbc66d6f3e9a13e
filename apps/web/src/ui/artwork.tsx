import type { ReactNode } from "react";
import { PIPS } from "./die.tsx";

/** The felt's colour, for what the style sheets can't reach: icons and the browser's own bars. */
export const FELT = "#17603f";

/** A die for pictures that are drawn at build time, where there are no style sheets. */
export function PictureDie({
  face,
  size,
  tilt,
}: {
  face: number;
  size: number;
  tilt: number;
}): ReactNode {
  return (
    <svg width={size} height={size} viewBox="-14 -12 128 128" aria-hidden="true">
      <g transform={`rotate(${tilt} 50 50)`}>
        <rect y="6" width="100" height="100" rx="21" fill="#cfc5a8" />
        <rect width="100" height="100" rx="21" fill="#fffdf4" />
        <path d={PIPS[face]} stroke="#1d211b" strokeWidth="19" strokeLinecap="round" />
      </g>
    </svg>
  );
}
