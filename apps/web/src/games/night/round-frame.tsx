import { describePending, nightTitle, roundTitle } from "@rattlecup/client/games/night";
import type { NightGame, NightMove } from "@rattlecup/engine/night";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../ui/announce.ts";
import { Die } from "../../ui/die.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import styles from "./round-frame.module.css";

interface RoundFrameProps {
  readonly game: NightGame;
  readonly notice?: string;
  /** The moves made here that the server has yet to answer. */
  readonly pending?: readonly NightMove[];
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The page around a night: the round and its target. Each new round starts at the top. */
export function RoundFrame({
  game,
  notice,
  pending = [],
  actions,
  children,
}: RoundFrameProps): ReactNode {
  const { state } = game;
  const title = state.isOver ? nightTitle(game) : roundTitle(state, state);
  useEffect(() => {
    scrollTo(0, 0);
    announce(title);
  }, [title]);

  return (
    <PageFrame title={title} lead={state.isOver ? "Game over" : undefined} actions={actions} isWide>
      {!state.isOver && (
        <p className={styles.target}>
          <span>
            Roll for <strong>{state.round}s</strong>
          </span>
          <Die face={state.round} />
        </p>
      )}
      {notice && (
        <div className={styles.notice}>
          <Notice>{notice}</Notice>
        </div>
      )}
      {children}
      {pending.length > 0 && (
        <p className={styles.pending} role="status">
          {describePending(state, pending)}
        </p>
      )}
    </PageFrame>
  );
}
