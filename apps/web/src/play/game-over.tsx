import { describeResult } from "@rattlecup/client/games";
import type { Game } from "@rattlecup/engine";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { classes } from "../ui/classes.ts";
import styles from "./game-over.module.css";

const LONG_RESULT = 55;

/**
 * The result and what to do next, in the tray's place, so that the scores stay in view. The result
 * lies where the tray's buttons were, so that someone who keeps tapping there presses nothing.
 */
export function GameOver({ game, children }: { game: Game; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const result = describeResult(game);
  const resultId = useId();
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section className={styles.over}>
      <div className={styles.words}>
        <h2 ref={heading} tabIndex={-1} aria-describedby={resultId}>
          Game over
        </h2>
        <p
          id={resultId}
          className={classes(styles.result, result.length > LONG_RESULT && styles.long)}
        >
          {result}
        </p>
      </div>
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
