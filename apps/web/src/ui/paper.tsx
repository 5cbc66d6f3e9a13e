import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes.ts";
import styles from "./paper.module.css";

/** The class that makes any element paper, and the parts inside it ink. */
export const PAPER: string | undefined = styles.paper;

/** A sheet of paper on the felt, with its contents spaced down it. */
export function Paper({ className, ...rest }: ComponentProps<"section">): ReactNode {
  return <section className={classes(PAPER, styles.sheet, className)} {...rest} />;
}
