import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { standardRulesOf, variantOf } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { Lobby } from "../../play/room/lobby.tsx";
import styles from "../../play/room/online.module.css";
import { RoomGame } from "../../play/room/room-game.tsx";
import type { RoomProps } from "../../play/room/use-room.ts";
import { Button } from "../../ui/button.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { RulesChoice } from "./rules-choice.tsx";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

const RoomCard = lazyComponent(async () => (await import("./cards/room-card.tsx")).RoomCard);

/** Yahtzee by link, on any card, from the lobby to the rematch. */
export function YahtzeeRoom(props: RoomProps): ReactNode {
  if (props.view.room.game) return <RoomGame {...props} Screen={YahtzeeScreen} />;
  return (
    <Lobby {...props}>
      <Rules {...props} />
    </Lobby>
  );
}

/** The card and its rules: the host's to choose, and everyone else's to read. */
function Rules(props: RoomProps): ReactNode {
  const { client, view } = props;
  const rules = standardRulesOf(variantOf(view.room.setup));
  // A room that stays with Yahtzee never loads the other cards.
  const [hasCards, setHasCards] = useState(false);
  if (!rules && !hasCards) setHasCards(true);
  return (
    <>
      {hasCards ? (
        <RoomCard {...props} />
      ) : (
        view.isHost && (
          <Button onClick={() => setHasCards(true)}>Yatzy, Yacht and other cards</Button>
        )
      )}
      {rules && view.isHost && (
        <RulesChoice rules={rules} onChange={(rules) => client.configure({ rules })} />
      )}
      {rules && !view.isHost && (
        <p className={styles.soft} aria-live="polite">
          <b>Rules: {JOKER_RULE_WORDS[rules].title}.</b> {JOKER_RULE_WORDS[rules].summary}
        </p>
      )}
    </>
  );
}
