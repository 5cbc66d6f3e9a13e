import { describeResultsIn, nextAction, tablesWithoutResult } from "@rattlecup/client/games/night";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../ui/button.tsx";
import { BellIcon } from "../bell.tsx";
import styles from "./host-bar.module.css";
import type { Hosting } from "./hosting.ts";
import { anchorOf } from "./result-form.tsx";

interface HostBarProps extends Hosting {
  /** Called whenever the main button is pressed, to bring the tables into view. */
  readonly onShowTables: () => void;
}

/** The bell, and the next action: a table with no result, new seats, the next round or the awards. */
export function HostBar({ game, play, onShowTables }: HostBarProps): ReactNode {
  const { move, label = describeResultsIn(game.state), offer } = nextAction(game) ?? {};
  const visited = useRef(0);
  const press = (): void => {
    flushSync(onShowTables);
    if (move) return void play(move);
    const out = tablesWithoutResult(game.state);
    visited.current = out.find((table) => table > visited.current) ?? out[0] ?? 0;
    const form = document.getElementById(anchorOf(visited.current));
    form?.scrollIntoView();
    form?.focus({ preventScroll: true });
  };
  return (
    <div className={styles.bar} data-host-bar>
      <p role="status">{offer}</p>
      <Button
        size="large"
        ignoresDoubleTap
        aria-label="Ring the bell"
        onClick={() => play({ type: "bell" })}
      >
        <BellIcon />
        <span className={styles.word}>Ring</span>
      </Button>
      <Button size="large" variant={move ? "primary" : "plain"} ignoresDoubleTap onClick={press}>
        {label}
      </Button>
    </div>
  );
}
