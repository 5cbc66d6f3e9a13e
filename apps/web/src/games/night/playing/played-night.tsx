import { describeResult, gameTitle } from "@rattlecup/client/games";
import { isWatched, numberedTables, peopleOf, roundTitle } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { SOUND } from "@rattlecup/client/settings";
import { BUNCO_POINTS } from "@rattlecup/engine/bunco";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { Celebration } from "../../../play/celebration.tsx";
import { GameFrame } from "../../../play/game-frame.tsx";
import { Help } from "../../../play/help.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Die } from "../../../ui/die.tsx";
import { Awards } from "../awards.tsx";
import { Bell } from "../bell.tsx";
import { RoundFrame } from "../round-frame.tsx";
import { Standings, StandingsTable } from "../standings.tsx";
import { NightTray } from "./night-tray.tsx";
import { OtherTables } from "./other-tables.tsx";
import own from "./playing.module.css";
import { WatchedTable } from "./watched-table.tsx";

const STEPS = [
  "The round's number is the target. Roll for your team until a roll scores nothing.",
  `The bell ends the round when a team at the head table reaches ${BUNCO_POINTS}.`,
  "The higher team wins its table. Then teams move on, and everyone gets a new partner.",
  "At the end there are awards for Buncos, wins and even losses.",
];
const KEYS = { Space: "Roll, skip or go on", A: "Auto-roll", S: "Standings" };

interface PlayedNightProps {
  readonly match: Match<NightGame>;
  readonly onSetUp: () => void;
}

/** A night with dice on the screen and computer players in the other seats. */
export function PlayedNight({ match, onSetUp }: PlayedNightProps): ReactNode {
  const view = useMatchView(match);
  const { game, notice } = view;
  const { state } = game;
  const [showsStandings, setShowsStandings] = useState(false);
  const buncos = peopleOf(state).reduce(
    (sum, player) => sum + (state.sheets[player]?.buncos ?? 0),
    0,
  );
  const [buncosAtOpening] = useState(buncos);

  if (game.isOver) {
    // In the header, it is far from where the night's last button was.
    const newNight = (
      <Button variant="primary" onClick={onSetUp}>
        New night
      </Button>
    );
    return (
      <RoundFrame game={game} notice={notice} actions={newNight}>
        {game.isGivenUp ? <p>{describeResult(game)}</p> : <Awards state={state} />}
        <Standings game={game} />
      </RoundFrame>
    );
  }

  const tables = numberedTables(state);
  const watched = tables.filter((each) => isWatched(state, each.table));
  const sheet = (
    <>
      <p className={own.target}>
        Roll for {state.round}s <Die face={state.round} />
      </p>
      {watched.map((each) => (
        <WatchedTable key={each.number} state={state} showsDice={watched.length > 1} {...each} />
      ))}
      <OtherTables state={state} tables={tables.filter((each) => !watched.includes(each))} />
    </>
  );
  return (
    <GameFrame
      match={match}
      title={gameTitle(game.kind)}
      progress={roundTitle(state, state)}
      help={<Help steps={STEPS} keys={KEYS} rulesHref="/rules#bunco" />}
      notice={notice}
      sheet={<div className={own.room}>{sheet}</div>}
      onSetUp={onSetUp}
    >
      <NightTray match={match} view={view} onStandings={() => setShowsStandings(true)} />
      {showsStandings && (
        <Dialog title="Standings" onClose={() => setShowsStandings(false)}>
          <StandingsTable game={game} />
        </Dialog>
      )}
      {buncos > buncosAtOpening && <Celebration key={buncos} cheer="Bunco!" />}
      <Bell rings={state.bells} isSilent={!settings.get(SOUND)} isGameSound />
    </GameFrame>
  );
}
