import { PLAY_ON, playOn } from "@rattlecup/client/match";
import { idOf, importGame } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../../platform/storage/browser-store.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { gameHref } from "../../../ui/routes.ts";
import styles from "./review.module.css";

/** Stores a new game that starts just before one of this game's entries, and opens it. */
export function PlayOnButton({ game, entry }: { game: VariantGame; entry: number }): ReactNode {
  const [problem, setProblem] = useState<string>();
  async function open(): Promise<void> {
    try {
      const { game: next } = await importGame(browserStore, playOn(game, entry));
      location.assign(gameHref({ kind: next.kind, id: idOf(next) }));
    } catch (error) {
      setProblem(`The new game couldn't be stored. ${messageOf(error)}`);
    }
  }
  return (
    <div className={styles.playOn}>
      <Button ignoresDoubleTap onClick={open}>
        Play on from here
      </Button>
      <small>{PLAY_ON.summary}</small>
      {problem && <Notice>{problem}</Notice>}
    </div>
  );
}
