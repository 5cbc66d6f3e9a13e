import { describeResult } from "@rattlecup/client/games";
import type { Game } from "@rattlecup/engine";
import { type ReactNode, useEffect, useId, useRef } from "react";
import styles from "./game-over.module.css";

/** The result and what to do next, in the tray's place, so that the scores stay in view. */
export function GameOver({ game, children }: { game: Game; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const resultId = useId();
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section className={styles.over}>
      <h2 ref={heading} tabIndex={-1} aria-describedby={resultId}>
        Game over
      </h2>
      <p id={resultId} className={styles.result}>
        {describeResult(game)}
      </p>
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
