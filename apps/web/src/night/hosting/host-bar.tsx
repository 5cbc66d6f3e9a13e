import { describeResultsIn, wayOn } from "@rattlecup/client/games/night";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { BellIcon } from "../bell.tsx";
import styles from "./host-bar.module.css";
import type { Hosting } from "./hosting.ts";

interface HostBarProps extends Hosting {
  readonly onRing: () => void;
  /** Called whenever the main button is pressed, to bring the tables into view. */
  readonly onOnward: () => void;
}

/** The bell, and the way on: new seats after a change, the next round, or the awards. */
export function HostBar({ game, play, onRing, onOnward }: HostBarProps): ReactNode {
  const { move, label = describeResultsIn(game.state), offer } = wayOn(game) ?? {};
  const press = (): void => {
    if (move) play(move);
    onOnward();
  };
  return (
    <div className={styles.bar}>
      <p role="status">{offer}</p>
      <Button size="large" isOnce aria-label="Ring the bell" onClick={onRing}>
        <BellIcon />
        Ring
      </Button>
      <Button size="large" variant="primary" aria-disabled={!move} onClick={press}>
        {label}
      </Button>
    </div>
  );
}
