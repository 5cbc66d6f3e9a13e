import { ROUNDS } from "@rattlecup/engine/bunco";
import type { ReactNode } from "react";
import styles from "./print.module.css";

const fromOne = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

/** One player's paper sheet, a quarter of a page. */
export function ScoreSheet({ name, sets }: { name?: string; sets: number }): ReactNode {
  return (
    <div className={styles.piece}>
      <p className={styles.owner}>{name ?? <small>Name</small>}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Round</th>
            {fromOne(sets).map((set) => (
              <th key={set} scope="col">
                Set {set}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fromOne(ROUNDS).map((round) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {fromOne(sets).map((set) => (
                <td key={set} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.key}>Write W or L. Add B for a Bunco, M for a mini Bunco.</p>
      <div className={styles.totals}>
        {["Wins", "Losses", "Buncos", "Minis"].map((total) => (
          <span key={total}>{total}</span>
        ))}
      </div>
    </div>
  );
}
