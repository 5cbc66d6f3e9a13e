import { AWARD_TITLES, describePassedOver, money, nameOf } from "@rattlecup/client/games/night";
import { type NightState, prizesOf } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { PAPER } from "../../../ui/paper.tsx";
import styles from "./board.module.css";
import { Pages } from "./pages.tsx";

/** The awards, each on its own card. A large tie goes on over the page, under the same title. */
export function BoardAwards({ state }: { state: NightState }): ReactNode {
  return (
    <Pages largest={3.4}>
      <dl className={styles.awards}>
        {prizesOf(state).map((prize) => (
          <div key={prize.kind} className={PAPER} data-group>
            <dt>
              {AWARD_TITLES[prize.kind]}
              {prize.count ? `: ${prize.count}` : ""}
            </dt>
            {prize.winners.map(({ player, amount }) => (
              <dd key={player} data-item>
                <bdi>{nameOf(state, player)}</bdi>
                {amount > 0 && <small> Prize: {money(amount)}</small>}
              </dd>
            ))}
            {prize.winners.length === 0 && (
              <dd data-item>
                Nobody{prize.passedOver && <em>{describePassedOver(state, prize)}</em>}
              </dd>
            )}
          </div>
        ))}
      </dl>
    </Pages>
  );
}
