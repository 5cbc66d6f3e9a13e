import { AWARD_TITLES, awardWinners, describePayout } from "@rattlecup/client/games/night";
import { type NightState, prizesOf } from "@rattlecup/engine/night";
import type { CSSProperties, ReactNode } from "react";
import { PAPER } from "../../../ui/paper.tsx";
import styles from "./board.module.css";

/** The awards, each on its own card, in the largest type that its winners' names allow. */
export function BoardAwards({ state }: { state: NightState }): ReactNode {
  return (
    <dl className={styles.awards}>
      {prizesOf(state).map((prize) => {
        const [winners, payout] = [awardWinners(state, prize), describePayout(state, prize)];
        const scale = Math.min(3.4, 18 / Math.sqrt(winners.length + (payout?.length ?? 0)));
        return (
          <div key={prize.kind} className={PAPER} style={{ "--scale": scale } as CSSProperties}>
            <dt>
              {AWARD_TITLES[prize.kind]}
              {prize.count ? `: ${prize.count}` : ""}
            </dt>
            <dd>
              {winners} {payout && <small>Prize: {payout}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
