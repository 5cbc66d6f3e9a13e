import type { ReactNode } from "react";
import { DiceRow } from "../../ui/die.tsx";
import styles from "./rules.module.css";

interface ExampleProps {
  readonly title: string;
  readonly note: string;
  readonly dice: readonly number[];
  readonly points: number;
}

/** A pictured roll with what it scores. Several go in an {@link Examples}. */
export function Example({ title, note, dice, points }: ExampleProps): ReactNode {
  return (
    <li>
      <p>
        <b>{title}</b> <small>{note}</small>
      </p>
      <DiceRow faces={dice} />
      <strong>
        {points}
        <span className="unseen"> points</span>
      </strong>
    </li>
  );
}

/** A ruled list of examples. */
export function Examples({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.examples}>{children}</ul>;
}
