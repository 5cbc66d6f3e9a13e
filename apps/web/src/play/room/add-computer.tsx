import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { BOT_LEVELS } from "@rattlecup/engine";
import { roomRules, whyClosed } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import styles from "./online.module.css";
import type { RoomProps } from "./use-room.ts";

/** Seats a computer player, while there is room. */
export function AddComputer({ client, view: { room } }: RoomProps): ReactNode {
  const closed = whyClosed(room);
  if (closed) return <p className={styles.soft}>{closed}</p>;
  if (!roomRules(room.kind).computers?.haveLevels) {
    return (
      <Button ignoresDoubleTap onClick={() => client.addComputer("medium")}>
        <Icon name="plus" /> Add a computer
      </Button>
    );
  }
  return (
    <fieldset>
      <legend className={styles.legend}>Add a computer</legend>
      <div className={styles.levels}>
        {BOT_LEVELS.map((level) => (
          <Button
            key={level}
            ignoresDoubleTap
            title={BOT_LEVEL_WORDS[level].summary}
            onClick={() => client.addComputer(level)}
          >
            {BOT_LEVEL_WORDS[level].title}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
