import {
  AWARD_TITLES,
  awardWinners,
  describePassedOver,
  describePayout,
  describePot,
  payoutLines,
  payoutNotes,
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
          const passedOver = describePassedOver(state, prize);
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
              {passedOver && <dd>{passedOver}</dd>}
              {control && <dd>{control}</dd>}
            </div>
          );
        })}
      </dl>
      <Payouts state={state} />
      {children}
    </Paper>
  );
}

/** One line for each person who is owed money, and what became of the rest of the pot. */
function Payouts({ state }: { state: NightState }): ReactNode {
  const lines = payoutLines(state);
  const title = state.isOver ? "Who is owed what" : "Who is owed what so far";
  return (
    <>
      {lines.length > 0 && (
        <>
          <h2>{title}</h2>
          <ul className={own.owed} aria-label={title}>
            {lines.map(({ name, amount, awards }) => (
              <li key={name}>
                <bdi>{name}</bdi> <b>{amount}</b> <small>{awards}</small>
              </li>
            ))}
          </ul>
        </>
      )}
      {payoutNotes(state).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}
