import { roundTitle } from "@rattlecup/client/games/night";
import type { NightState } from "@rattlecup/engine/night";
import { type ReactNode, useEffect } from "react";
import { announce } from "../ui/announce.ts";
import { Die } from "../ui/die.tsx";
import { Notice } from "../ui/notice.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import styles from "./round-frame.module.css";

interface RoundFrameProps {
  readonly state: NightState;
  readonly notice?: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The page around a night: the round and its target. Each new round starts at the top. */
export function RoundFrame({ state, notice, actions, children }: RoundFrameProps): ReactNode {
  const title = state.isOver ? "Game over" : roundTitle(state, state);
  useEffect(() => {
    scrollTo(0, 0);
    announce(title);
  }, [title]);

  return (
    <PageFrame title={title} actions={actions} isWide>
      {!state.isOver && (
        <p className={styles.target}>
          <span>
            Roll for <strong>{state.round}s</strong>
          </span>
          <Die face={state.round} />
        </p>
      )}
      {notice && <Notice>{notice}</Notice>}
      {children}
    </PageFrame>
  );
}
