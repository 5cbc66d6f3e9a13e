import {
  BELL_HAS_RUNG,
  isAfterBell,
  nightTitle,
  roundTitle,
  tablesWithoutResult,
} from "@rattlecup/client/games/night";
import { type NightGame, nextSeating, tablesOf } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Die } from "../../../ui/die.tsx";
import { useWakeLock } from "../../../ui/use-wake-lock.ts";
import { Bell, BellIcon } from "../bell.tsx";
import styles from "./board.module.css";
import { BoardAwards } from "./board-awards.tsx";
import { BoardPayouts } from "./board-payouts.tsx";
import { Leaders } from "./leaders.tsx";
import { SeatChart } from "./seat-chart.tsx";

interface BoardProps {
  readonly game: NightGame;
  readonly isSilent?: boolean;
  /** Trouble with the connection. */
  readonly notice?: string;
  /** The room that guests can join. */
  readonly code?: string;
}

/** A night as a whole room sees it: the target, the seats, the tables still out, and the leaders. */
export function Board({ game, isSilent, notice, code }: BoardProps): ReactNode {
  const { state, isOver } = game;
  useWakeLock(true);
  // A refusal leaves the board in its window, which is no failure.
  const fill = (): unknown => document.documentElement.requestFullscreen?.().catch(() => undefined);
  return (
    <main className={styles.board}>
      <header className={styles.header}>
        {isOver ? <h1>{nightTitle(game)}</h1> : <Progress game={game} />}
      </header>
      <div className={styles.body}>
        {isOver ? <BoardAwards state={state} /> : <SeatChart state={state} />}
        {isOver ? <BoardPayouts state={state} /> : <Leaders game={game} />}
      </div>
      <footer className={styles.footer}>
        {isOver ? (
          <p>Game over</p>
        ) : (
          code && (
            <p>
              Room <b translate="no">{code}</b>
            </p>
          )
        )}
        {notice && (
          <p role="alert" className={styles.trouble}>
            {notice}
          </p>
        )}
        <Button className={styles.fill} onClick={fill}>
          {isSilent ? "Full screen" : "Full screen, with sound"}
        </Button>
      </footer>
      <Bell rings={state.bells} isSilent={isSilent} />
    </main>
  );
}

function Progress({ game }: { game: NightGame }): ReactNode {
  const { state } = game;
  const [move] = game.legalMoves();
  const next = nextSeating(state) && move?.type === "seat" ? move : undefined;
  const out = tablesWithoutResult(state);
  const hasRung = isAfterBell(state);
  const shown = next ?? state;
  return (
    <>
      <Die face={shown.round} />
      <h1>
        <small>{roundTitle(state, shown)}</small> {next ? "Next: " : "Roll for "}
        <strong>{shown.round}s</strong>
      </h1>
      <div className={styles.progress} role="status">
        {out.length === 0 ? (
          <p className={styles.call}>{next ? "Move to your new table" : "All results are in"}</p>
        ) : (
          <>
            <p className={classes(hasRung && styles.rung)}>
              {hasRung && (
                <>
                  <BellIcon /> {BELL_HAS_RUNG}{" "}
                </>
              )}
              {out.length} of {tablesOf(state).length} still out
            </p>
            <ul aria-label="Tables that are still out">
              {out.map((table) => (
                <li key={table}>{table}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}
