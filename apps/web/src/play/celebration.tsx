import type { CSSProperties, ReactNode } from "react";
import styles from "./celebration.module.css";

// Stepping by the golden angle scatters the pieces evenly without looking regular.
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  piece,
  style: {
    "--angle": `${piece * 137.5}deg`,
    "--reach": `${22 + piece * 1.1}vmin`,
  } as CSSProperties,
}));

/** A cheer that bursts over the screen and fades. Taps go through it. A new `key` repeats it. */
export function Celebration({ cheer }: { cheer: string }): ReactNode {
  return (
    <div className={styles.celebration} aria-hidden="true" data-celebration>
      {CONFETTI.map(({ piece, style }) => (
        <i key={piece} style={style} />
      ))}
      <b>{cheer}</b>
    </div>
  );
}
