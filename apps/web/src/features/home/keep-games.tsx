"use client";

import type { ReactNode } from "react";
import { useListing } from "../../platform/storage/use-listing.ts";
import { useStorageWarning } from "../../play/use-storage-warning.ts";
import styles from "./home.module.css";

/** The advice on keeping games, once there is a finished game or a night to lose. */
export function KeepGames(): ReactNode {
  const advice = useStorageWarning(true);
  return advice && <IfWorthKeeping>{advice}</IfWorthKeeping>;
}

function IfWorthKeeping({ children }: { children: ReactNode }): ReactNode {
  const { listing } = useListing();
  const isWorthIt = listing?.summaries.some(({ isOver, kind }) => isOver || kind === "night");
  return isWorthIt && <div className={styles.advice}>{children}</div>;
}
