import { tablesOf } from "@rattlecup/engine/night";
import { onwardLabel } from "@rattlecup/table/night/words";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { BellIcon } from "../bell.tsx";
import styles from "../night.module.css";
import type { Hosting } from "./hosting.ts";

interface HostBarProps extends Hosting {
  readonly onRing: () => void;
  /** Called when the host goes on to the next round or the awards. */
  readonly onOnward: () => void;
}

/** The bell, and the way on once every table has a winner. */
export function HostBar({ game, play, onRing, onOnward }: HostBarProps): ReactNode {
  const [next] = game.legalMoves();
  const onward = next?.type === "report" ? undefined : next;
  const tables = tablesOf(game.state);
  const reported = tables.filter(({ winner }) => winner !== undefined).length;
  return (
    <div className={styles.bar}>
      <Button size="large" aria-label="Ring the bell" onClick={onRing}>
        <BellIcon />
        Ring
      </Button>
      <Button
        size="large"
        variant="primary"
        aria-disabled={!onward}
        onClick={() => {
          if (onward) play(onward);
          onOnward();
        }}
      >
        {onward ? onwardLabel(onward) : `${reported} of ${tables.length} results in`}
      </Button>
    </div>
  );
}
