import type { ReactNode } from "react";
import styles from "./notice.module.css";

/** Something that went wrong or needs knowing. Screen readers say it when it appears. */
export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.notice} role="alert">
      {children}
    </div>
  );
}
