import { type NightState, TEAMS, tablesOf } from "@rattlecup/engine/night";
import { isWatched } from "@rattlecup/table/night/seats";
import { tableTitle, teamName } from "@rattlecup/table/night/words";
import type { ReactNode } from "react";
import styles from "./playing.module.css";

/** The scores at the tables where only computers play. */
export function OtherTables({ state }: { state: NightState }): ReactNode {
  const others = tablesOf(state)
    .map((table, index) => ({ table, number: index + 1 }))
    .filter(({ table }) => !isWatched(state, table));
  if (others.length === 0) return null;
  return (
    <ul className={styles.others} aria-label="The other tables">
      {others.map(({ table, number }) => (
        <li key={number}>
          <b>
            {tableTitle(number)}
            {table.rollOff && ": roll-off"}
          </b>
          {TEAMS.map((team) => (
            <div key={team}>
              <span>{teamName(state, table.seats, team)}</span>{" "}
              <b>
                {table.winner === team && (
                  <span role="img" aria-label="won with">
                    ✓{" "}
                  </span>
                )}
                {table.scores?.[team]}
              </b>
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}
