import { AWARD_TITLES, awardWinners } from "@rattlecup/client/games/night";
import { awardsOf, type NightState } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Paper } from "../ui/paper.tsx";
import styles from "./night.module.css";
import own from "./standings.module.css";

/** The awards, or who leads for them while the night goes on. */
export function Awards({ state }: { state: NightState }): ReactNode {
  return (
    <Paper className={styles.sheet}>
      <h2>{state.isOver ? "The awards" : "The awards so far"}</h2>
      <dl className={own.awards}>
        {awardsOf(state).map((award) => (
          <div key={award.kind}>
            <dt>
              {AWARD_TITLES[award.kind]}
              {award.count ? `: ${award.count}` : ""}
            </dt>
            <dd>{awardWinners(state, award)}</dd>
          </div>
        ))}
      </dl>
    </Paper>
  );
}
