import type { Variant } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { CardSheet } from "./card-sheet.tsx";
import styles from "./cards.module.css";
import { KeepCard } from "./keep-card.tsx";

/** A card that unfolds, with an offer to keep it if this browser doesn't have it. */
export function CardDetails({ variant }: { variant: Variant }): ReactNode {
  return (
    <div className={styles.details}>
      <details>
        <summary>Read the whole card</summary>
        <CardSheet variant={variant} />
      </details>
      <KeepCard variant={variant} />
    </div>
  );
}
