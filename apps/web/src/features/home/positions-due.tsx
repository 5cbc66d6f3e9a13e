"use client";

import { describeDue } from "@rattlecup/client/practice/due";
import { type ReactNode, useEffect, useState } from "react";
import { TAKEN, watchEvents } from "../../platform/storage/changes.ts";
import { settings } from "../../platform/storage/settings.ts";
import styles from "./home.module.css";

/** How many positions are due for practice, in the room that the children take up if none is. */
export function PositionsDue({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState<string>();
  useEffect(() => {
    const count = (): void => setDue(describeDue(settings));
    count();
    // A page that is shown again, by Back or on another day, counts afresh.
    return watchEvents(["visibilitychange", TAKEN], count);
  }, []);
  return (
    <span className={styles.due}>
      <span data-covered={due && ""}>{children}</span>
      {due && <strong>{due}</strong>}
    </span>
  );
}
