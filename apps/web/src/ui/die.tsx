import type { ReactNode } from "react";
import { classes } from "./classes.ts";
import styles from "./die.module.css";

/** Each face's pips, as a path of dots on a 100 by 100 square. */
export const PIPS: Readonly<Record<number, string>> = {
  1: "M50 50h0",
  2: "M72 28h0M28 72h0",
  3: "M73 27h0M50 50h0M27 73h0",
  4: "M28 28h0M72 28h0M28 72h0M72 72h0",
  5: "M27 27h0M73 27h0M50 50h0M27 73h0M73 73h0",
  6: "M29 25h0M29 50h0M29 75h0M71 25h0M71 50h0M71 75h0",
};

const STAR = "M50 30l6 14 15 1-11 10 3 15-13-8-13 8 3-15-11-10 15-1z";

interface DieProps {
  /** Without a face it has not been rolled yet, and shows a faint star. */
  readonly face?: number;
  /** Ringed in the accent colour: held, kept or scoring. */
  readonly isMarked?: boolean;
  /** Whether it tumbles in when it is first drawn. Give it a new `key` for each roll. */
  readonly tumbles?: boolean;
}

/** An ivory die, as wide as the CSS variable `--die`. It is a picture: label whatever holds it. */
export function Die({ face, isMarked, tumbles }: DieProps): ReactNode {
  return (
    <svg
      viewBox="0 0 100 100"
      aria-hidden="true"
      className={classes(
        styles.die,
        face === undefined && styles.blank,
        isMarked && styles.marked,
        tumbles && styles.tumbles,
      )}
    >
      <path d={face ? PIPS[face] : STAR} />
    </svg>
  );
}

interface DiceRowProps {
  readonly faces: readonly number[];
  /** The positions, from 0, of the dice to ring. */
  readonly marked?: readonly number[];
  /** What a screen reader says, if not just the faces. */
  readonly label?: string;
}

/** A few dice in a line, as an illustration. */
export function DiceRow({ faces, marked = [], label }: DiceRowProps): ReactNode {
  const dice = faces.map((face, position) => ({ face, position }));
  return (
    <span
      className={classes(styles.row, marked.length > 0 && styles.picked)}
      role="img"
      aria-label={label ?? faces.join(", ")}
    >
      {dice.map(({ face, position }) => (
        <Die key={position} face={face} isMarked={marked.includes(position)} />
      ))}
    </span>
  );
}
