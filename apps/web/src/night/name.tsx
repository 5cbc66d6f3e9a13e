import type { NightState, Sitter } from "@rattlecup/engine/night";
import { nameOf } from "@rattlecup/table/night/words";
import type { ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import styles from "./night.module.css";

/** Who has a seat, in type as large as the table's card allows. */
export function Name({ state, sitter }: { state: NightState; sitter: Sitter }): ReactNode {
  return (
    <div className={classes(styles.name, sitter === null && styles.ghost)}>
      {nameOf(state, sitter)}
    </div>
  );
}
