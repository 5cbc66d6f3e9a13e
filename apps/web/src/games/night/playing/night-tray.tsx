import { buncoDice } from "@rattlecup/client/games/bunco";
import {
  describeRoll,
  describeWhatNext,
  featuredTable,
  moveLabel,
  personsMove,
} from "@rattlecup/client/games/night";
import type { Match, MatchView } from "@rattlecup/client/match";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useEffect } from "react";
import { MainButton } from "../../../play/main-button.tsx";
import { SideButton, Tray } from "../../../play/tray.tsx";
import { playSoundIfOn } from "../../../play/use-announce-entry.ts";
import { useKeys } from "../../../play/use-keys.ts";
import { announce } from "../../../ui/announce.ts";
import { Die } from "../../../ui/die.tsx";
import styles from "./playing.module.css";

interface NightTrayProps {
  readonly match: Match<NightGame>;
  readonly view: MatchView<NightGame>;
  readonly onStandings: () => void;
}

/** The latest dice at a person's table, what comes next, and the buttons. */
export function NightTray({ match, view, onStandings }: NightTrayProps): ReactNode {
  const { game, canSkip, autoRoll } = view;
  const { state } = game;
  const featured = featuredTable(state);
  const roll = featured?.table.lastRoll;
  const rollKey = roll && `${featured.number} ${featured.table.rolls}`;
  const whatNext = describeWhatNext(game);
  useEffect(() => announce(whatNext), [whatNext]);
  useEffect(() => {
    if (rollKey) playSoundIfOn("roll");
  }, [rollKey]);

  const move = personsMove(game);
  const act = (): unknown => (move && !canSkip ? match.play(move) : match.skip());
  const toggleAutoRoll = (): void => match.setAutoRoll(!autoRoll);
  useKeys({ " ": act, Enter: act, a: toggleAutoRoll, s: onStandings });

  const message = (
    <>
      {featured && describeRoll(state, featured.table)} <b>{whatNext}</b>
    </>
  );
  const dice = (
    <div key={rollKey} className={styles.dice}>
      {buncoDice(roll && { ...roll, round: state.round }).map(({ position, face, hasScored }) => (
        <Die key={position} face={face} isMarked={hasScored} tumbles />
      ))}
    </div>
  );
  return (
    <Tray message={message} dice={dice}>
      <SideButton icon="menu" label="Standings" onPress={onStandings} />
      <MainButton isQuiet={!move} onPress={act}>
        {move ? moveLabel(game, move) : "Skip to my turn"}
      </MainButton>
      <SideButton icon="auto" label="Auto-roll" isPressed={autoRoll} onPress={toggleAutoRoll} />
    </Tray>
  );
}
