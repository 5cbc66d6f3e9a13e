import type { ReactNode } from "react";
import styles from "./notice.module.css";

/** Something that went wrong or needs knowing. Unless it is quiet, screen readers say it at once. */
export function Notice({
  isQuiet,
  children,
}: {
  isQuiet?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.notice} role={isQuiet ? "note" : "alert"}>
      {children}
    </div>
  );
}
