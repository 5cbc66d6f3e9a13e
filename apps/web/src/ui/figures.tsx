import type { ReactNode } from "react";
import styles from "./figures.module.css";

interface Figure {
  readonly label: string;
  readonly value: string | number;
  readonly note?: string;
}

/** A few large numbers side by side, each under its name. */
export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.value}>{value}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
