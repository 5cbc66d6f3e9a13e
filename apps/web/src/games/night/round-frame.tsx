import {
  BELL_HAS_RUNG,
  describePending,
  isAfterBell,
  nightTitle,
  roundTitle,
} from "@rattlecup/client/games/night";
import type { NightGame, NightMove } from "@rattlecup/engine/night";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../ui/announce.ts";
import { classes } from "../../ui/classes.ts";
import { Die } from "../../ui/die.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { BellIcon } from "./bell.tsx";
import styles from "./round-frame.module.css";

interface RoundFrameProps {
  readonly game: NightGame;
  readonly notice?: string;
  /** The moves made here that the server has yet to answer. */
  readonly pending?: readonly NightMove[];
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The page around a night: the round, its target and whether the bell has rung. Each new round starts at the top. */
export function RoundFrame({
  game,
  notice,
  pending = [],
  actions,
  children,
}: RoundFrameProps): ReactNode {
  const { state } = game;
  const title = state.isOver ? nightTitle(game) : roundTitle(state, state);
  const hasRung = isAfterBell(state);
  useEffect(() => {
    scrollTo(0, 0);
    announce(title);
  }, [title]);

  return (
    <PageFrame title={title} lead={state.isOver ? "Game over" : undefined} actions={actions} isWide>
      <div className={classes(styles.banner, state.isOver && styles.over, hasRung && styles.rung)}>
        {!state.isOver && (
          <>
            <Die face={state.round} />
            {hasRung ? (
              <p className={styles.bell}>
                <b>
                  {BELL_HAS_RUNG} <BellIcon />
                </b>{" "}
                Finish the turn in progress.
              </p>
            ) : (
              <p className={styles.target}>
                Roll for <strong>{state.round}s</strong>
              </p>
            )}
          </>
        )}
        {(notice || pending.length > 0) && (
          <div className={classes(styles.messages, !notice && styles.delayed)}>
            {hasRung && <b aria-hidden="true">{BELL_HAS_RUNG}</b>}
            {notice && <p role="alert">{notice}</p>}
            {pending.length > 0 && <p role="status">{describePending(state, pending)}</p>}
          </div>
        )}
      </div>
      {children}
    </PageFrame>
  );
}
