import {
  costliestFirst,
  describeDecision,
  gradeCounts,
  gradeOf,
  signed,
} from "@rattlecup/client/coach";
import { count } from "@rattlecup/client/text";
import type { Decision, PlayerReview } from "@rattlecup/engine/solver";
import type { ReactNode } from "react";
import { DiceRow } from "../ui/die.tsx";
import { Paper } from "../ui/paper.tsx";
import styles from "./review.module.css";

/** Every decision with its grade: the costliest first, and the best ones folded away. */
export function Decisions({ player }: { player: PlayerReview }): ReactNode {
  const decisions = costliestFirst(player);
  const best = decisions.filter((decision) => gradeOf(decision) === "Best");
  return (
    <Paper>
      <h2>Decisions</h2>
      <ul className={styles.grades}>
        {gradeCounts(player).map(({ grade, count }) => (
          <li key={grade}>
            <b>{count}</b> {grade}
          </li>
        ))}
      </ul>
      <List decisions={decisions.filter((decision) => !best.includes(decision))} />
      {best.length > 0 && (
        <details className={styles.best}>
          <summary>{count(best.length, "best move")}</summary>
          <List decisions={best} />
        </details>
      )}
    </Paper>
  );
}

function List({ decisions }: { decisions: readonly Decision[] }): ReactNode {
  return (
    <ol className={styles.decisions}>
      {decisions.map((decision) => {
        const { when, played, better } = describeDecision(decision);
        const { dice, best, lost } = decision;
        return (
          <li key={when}>
            <p className={styles.when}>
              {when}{" "}
              <b data-grade={gradeOf(decision)}>
                {gradeOf(decision)} {better && signed(-lost)}
              </b>
            </p>
            <DiceRow faces={dice} marked={"keep" in best ? best.positions : []} />
            <p>
              {better && (
                <>
                  Better: <b>{better}</b>
                  <br />
                </>
              )}
              <span className={styles.small}>Played: {played}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
