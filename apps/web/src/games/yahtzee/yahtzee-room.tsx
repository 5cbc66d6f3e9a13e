import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Lobby } from "../../play/room/lobby.tsx";
import styles from "../../play/room/online.module.css";
import { RoomGame } from "../../play/room/room-game.tsx";
import type { RoomProps } from "../../play/room/use-room.ts";
import { RulesChoice } from "./rules-choice.tsx";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Yahtzee by link, from the lobby to the rematch. */
export function YahtzeeRoom(props: RoomProps): ReactNode {
  if (props.view.room.game) return <RoomGame {...props} Screen={YahtzeeScreen} />;
  return (
    <Lobby {...props}>
      <Rules {...props} />
    </Lobby>
  );
}

/** The joker rule: the host's to choose, and everyone else's to read. */
function Rules({ client, view: { room, isHost } }: RoomProps): ReactNode {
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
