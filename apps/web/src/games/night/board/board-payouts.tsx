import { payoutLines, payoutNotes } from "@rattlecup/client/games/night";
import type { NightState } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import styles from "./board.module.css";
import { Pages } from "./pages.tsx";

const TITLE = "Who is owed what";

/** Each person's money in one sum, and what became of the rest. Without any, it takes no room. */
export function BoardPayouts({ state }: { state: NightState }): ReactNode {
  const lines = payoutLines(state);
  if (lines.length === 0) return null;
  return (
    <aside className={styles.leaders} aria-label={TITLE}>
      <Pages largest={1.6}>
        <section data-group>
          <h2>{TITLE}</h2>
          {lines.map(({ name, amount }) => (
            <p key={name} data-item>
              <bdi>{name}</bdi> <b>{amount}</b>
            </p>
          ))}
          {payoutNotes(state).map((note) => (
            <p key={note} data-item>
              <small>{note}</small>
            </p>
          ))}
        </section>
      </Pages>
    </aside>
  );
}
