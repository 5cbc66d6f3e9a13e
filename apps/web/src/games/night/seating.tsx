import { nameOf, tableTitle } from "@rattlecup/client/games/night";
import { type NightState, TEAMS, tablesOf, teamOf } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Paper } from "../../ui/paper.tsx";
import styles from "./night.module.css";
import own from "./seating.module.css";

/** Who sits where, and with whom, in type for the far side of the room. */
export function Seating({ state }: { state: NightState }): ReactNode {
  return (
    <div className={styles.tables}>
      {tablesOf(state).map(({ seats }, index) => (
        <Paper key={seats.join()} className={styles.card}>
          <h2>{tableTitle(index + 1)}</h2>
          {TEAMS.map((team) => (
            <p key={team} className={own.pair}>
              {team === 1 && <span className={own.against}>against </span>}
              {teamOf(seats, team)
                .map((sitter) => nameOf(state, sitter))
                .join(" & ")}
            </p>
          ))}
        </Paper>
      ))}
    </div>
  );
}
