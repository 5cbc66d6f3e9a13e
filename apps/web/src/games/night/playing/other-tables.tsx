import type { NumberedTable } from "@rattlecup/client/games/night";
import { tableTitle, teamName } from "@rattlecup/client/games/night";
import { type NightState, TEAMS } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import styles from "./playing.module.css";

interface OtherTablesProps {
  readonly state: NightState;
  readonly tables: readonly NumberedTable[];
}

/** The scores at the tables where only computers play. */
export function OtherTables({ state, tables }: OtherTablesProps): ReactNode {
  if (tables.length === 0) return null;
  return (
    <ul className={styles.others} aria-label="The other tables">
      {tables.map(({ table, number }) => (
        <li key={number}>
          <b>
            {tableTitle(number)}
            {table.rollOff && ": roll-off"}
          </b>
          {TEAMS.map((team) => (
            <div key={team}>
              <span>{teamName(state, table.seats, team)}</span>{" "}
              <b>
                {table.winner === team && "won "}
                {table.scores?.[team]}
              </b>
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}
