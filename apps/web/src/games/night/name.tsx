import { nameOf } from "@rattlecup/client/games/night";
import type { NightState, Sitter } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import styles from "./night.module.css";

const LONG_WORD = /\S{9}/;

/** Who has a seat, in type as large as the table's card allows without breaking a word. */
export function Name({ state, sitter }: { state: NightState; sitter: Sitter }): ReactNode {
  const name = nameOf(state, sitter);
  const look = classes(
    styles.name,
    LONG_WORD.test(name) && styles.long,
    sitter === null && styles.ghost,
  );
  return <div className={look}>{name}</div>;
}
