import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { describeVariant, standardRulesOf } from "@rattlecup/client/variants";
import { type Variant, variantOf } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Lobby } from "../../play/room/lobby.tsx";
import styles from "../../play/room/online.module.css";
import { RoomGame } from "../../play/room/room-game.tsx";
import type { RoomProps } from "../../play/room/use-room.ts";
import { CardChoice } from "./cards/card-choice.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

const CardDetails = lazyComponent(async () => (await import("./cards/card-details.tsx")).CardDetails);

/** Yahtzee by link, from the lobby to the rematch. */
export function YahtzeeRoom(props: RoomProps): ReactNode {
  if (props.view.room.game) return <RoomGame {...props} Screen={YahtzeeScreen} />;
  return (
    <Lobby {...props}>
      <Rules {...props} />
    </Lobby>
  );
}

/** The card and its rules: the host's to choose, and everyone else's to read. */
function Rules({ client, view: { room, isHost } }: RoomProps): ReactNode {
  const variant = variantOf(room.setup);
  const rules = standardRulesOf(variant);
  const choose = (next: Variant): void => {
    const nextRules = rules && standardRulesOf(next);
    void client.configure(nextRules ? { rules: nextRules } : { variant: next });
  };
  const words = rules && JOKER_RULE_WORDS[rules];
  return (
    <>
      {isHost ? (
        <CardChoice variant={variant} onChange={choose} />
      ) : (
        <p className={styles.soft} aria-live="polite">
          <b>{words ? `Rules: ${words.title}` : `Card: ${variant.name}`}.</b>{" "}
          {words?.summary ?? `${describeVariant(variant)}.`}
        </p>
      )}
      {!rules && <CardDetails variant={variant} />}
    </>
  );
}
