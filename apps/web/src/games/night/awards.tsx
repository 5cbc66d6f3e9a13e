import {
  AWARD_TITLES,
  awardWinners,
  describePayout,
  describePot,
} from "@rattlecup/client/games/night";
import { type NightState, type Prize, prizesOf } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Paper } from "../../ui/paper.tsx";
import styles from "./night.module.css";
import own from "./standings.module.css";

interface AwardsProps {
  readonly state: NightState;
  /** Draws what the host can do about an award. */
  readonly controlFor?: (prize: Prize) => ReactNode;
  readonly children?: ReactNode;
}

/** The awards and what they pay, or who leads for them while the night goes on. */
export function Awards({ state, controlFor, children }: AwardsProps): ReactNode {
  const pot = describePot(state);
  return (
    <Paper className={styles.sheet}>
      <h2>{state.isOver ? "The awards" : "The awards so far"}</h2>
      {pot && <p>{pot}</p>}
      <dl className={own.awards}>
        {prizesOf(state).map((prize) => {
          const [payout, control] = [describePayout(state, prize), controlFor?.(prize)];
          return (
            <div key={prize.kind}>
              <dt>
                {AWARD_TITLES[prize.kind]}
                {prize.count ? `: ${prize.count}` : ""}
                {prize.winners.length < prize.tied.length && ", by a roll-off"}
              </dt>
              <dd className={own.winners}>{awardWinners(state, prize)}</dd>
              {payout && (
                <dd>
                  Prize: <b>{payout}</b>
                </dd>
              )}
              {control && <dd>{control}</dd>}
            </div>
          );
        })}
      </dl>
      {children}
    </Paper>
  );
}
