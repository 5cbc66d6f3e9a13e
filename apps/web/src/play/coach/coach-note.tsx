import type { MoveWords } from "@rattlecup/client/games/yahtzee";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "../../ui/classes.ts";
import { DiceRow } from "../../ui/die.tsx";
import { PAPER } from "../../ui/paper.tsx";
import styles from "./coach-note.module.css";

interface CoachNoteProps {
  readonly title: string;
  readonly dice: readonly number[];
  /** The positions of the dice to ring. */
  readonly marked?: readonly number[];
  /** The button in its corner. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A slip of paper from the coach. It follows the tray, and on a small screen takes its place. */
export function CoachNote({ title, dice, marked, action, children }: CoachNoteProps): ReactNode {
  return (
    <section className={classes(PAPER, styles.note)} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <DiceRow faces={dice} marked={marked} />
        {action}
      </div>
      {children}
    </section>
  );
}

interface MoveLineProps extends Pick<ComponentProps<"button">, "onClick" | "ref"> {
  readonly line: MoveWords;
  readonly isBest?: boolean;
}

/** A move with its verdict and its reason. Given `onClick`, it is a button. */
export function MoveLine({ line, isBest = line.isBest, ...button }: MoveLineProps): ReactNode {
  const className = classes(styles.line, isBest && styles.best);
  const words = (
    <>
      <b>{line.move}</b> <span className={styles.verdict}>{line.verdict}</span>{" "}
      <span className={styles.reason}>{line.reason}</span>
    </>
  );
  return button.onClick ? (
    <button type="button" className={className} {...button}>
      {words}
    </button>
  ) : (
    <div className={className}>{words}</div>
  );
}
