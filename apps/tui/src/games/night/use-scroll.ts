import { useIsScreenReaderEnabled } from "ink";
import { useState } from "react";
import { type Bindings, cursorKey } from "../../ui/bindings.ts";

/** The part of a long list that is in view, and the keys that move it. */
export interface Scroll<Row> {
  readonly shown: readonly Row[];
  /** Such as "1–17 of 100", or nothing if all of it is in view. */
  readonly extent: string;
  readonly keys: Bindings;
}

/** Scrolls a list that is only for reading, a screenful at a time. A screen reader gets it whole. */
export function useScroll<Row>(rows: readonly Row[], height: number): Scroll<Row> {
  const isScreenReader = useIsScreenReaderEnabled();
  const [wanted, setWanted] = useState(0);
  if (isScreenReader || rows.length <= height) return { shown: rows, extent: "", keys: [] };
  const screenfuls = Math.ceil(rows.length / height);
  const index = wanted % screenfuls;
  const top = index * height;
  const shown = rows.slice(top, top + height);
  return {
    shown,
    extent: `${top + 1}–${top + shown.length} of ${rows.length}`,
    keys: [cursorKey("more", { count: screenfuls, index, moveTo: setWanted, page: 1 })],
  };
}
