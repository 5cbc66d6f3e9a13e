import { BOT_LEVEL_WORDS } from "@rattlecup/client/coach";
import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { BOT_LEVELS } from "@rattlecup/engine";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import { whyClosed } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { RulesChoice } from "../../yahtzee/rules-choice.tsx";
import styles from "../online.module.css";
import type { RoomProps } from "../use-room.ts";

/** Seats a computer player, while there is room. Bunco has no choices, and so no levels. */
export function AddComputer({ client, view: { room } }: RoomProps): ReactNode {
  const closed = whyClosed(room);
  if (closed) return <p className={styles.soft}>{closed}</p>;
  if (room.kind === "bunco") {
    return (
      <Button onClick={() => client.addComputer("medium")}>
        <Icon name="plus" /> Add a computer
      </Button>
    );
  }
  return (
    <fieldset>
      <legend className={styles.legend}>Add a computer</legend>
      <ButtonRow>
        {BOT_LEVELS.map((level) => (
          <Button
            key={level}
            title={BOT_LEVEL_WORDS[level].summary}
            onClick={() => client.addComputer(level)}
          >
            {BOT_LEVEL_WORDS[level].title}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}

/** The joker rule: the host's to choose, and everyone else's to read. */
export function Rules({ client, view: { room, isHost } }: RoomProps): ReactNode {
  const rules = JOKER_RULES.find((known) => known === room.setup.rules);
  if (!rules) return null;
  if (isHost)
    return <RulesChoice rules={rules} onChange={(rules) => client.configure({ rules })} />;
  const { title, summary } = JOKER_RULE_WORDS[rules];
  return (
    <p className={styles.soft} aria-live="polite">
      <b>Rules: {title}.</b> {summary}
    </p>
  );
}
