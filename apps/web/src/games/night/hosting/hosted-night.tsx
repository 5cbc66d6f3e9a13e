import { describeResult } from "@rattlecup/client/games";
import { describeUndo } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useGroupSync, useMatchView } from "@rattlecup/client/react";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import { useKeepingNews } from "../../../play/use-keeping-news.ts";
import { Button, ButtonLink, IconButton } from "../../../ui/button.tsx";
import { lazyComponent } from "../../../ui/lazy-component.tsx";
import { useWakeLock } from "../../../ui/use-wake-lock.ts";
import { Bell } from "../bell.tsx";
import styles from "../night.module.css";
import { PrintView } from "../print/lazy-print-view.ts";
import { RoundFrame } from "../round-frame.tsx";
import { Seating } from "../seating.tsx";
import { Standings } from "../standings.tsx";
import { Tabs } from "../tabs.tsx";
import { Corrections } from "./corrections.tsx";
import { EndEarly } from "./end-early.tsx";
import { HostAwards } from "./host-awards.tsx";
import { HostBar } from "./host-bar.tsx";
import { RoundResults } from "./round-results.tsx";
import { useDraftedMarks } from "./use-draft.ts";

const People = lazyComponent(async () => (await import("./people.tsx")).People);

const VIEWS = ["Tables", "Seats", "Standings", "Correct", "People"] as const;
const VIEWS_AFTERWARDS = ["Standings", "Correct", "People"] as const;

interface HostedNightProps {
  readonly match: Match<NightGame>;
  /** The address of this night's board. */
  readonly boardHref: string;
  /** Buttons for the top right corner. */
  readonly actions?: ReactNode;
  /** Anything to show under the tables, such as how guests can join. */
  readonly children?: ReactNode;
}

/** The host's screen for a night with real dice. */
export function HostedNight({ match, boardHref, actions, children }: HostedNightProps): ReactNode {
  const { game, canUndo, notice, pending } = useMatchView(match);
  const { state } = game;
  const [chosen, setChosen] = useState<(typeof VIEWS)[number]>("Tables");
  const [isPrinting, setIsPrinting] = useState(false);
  const [undone, setUndone] = useState<{ readonly at: number; readonly sentence?: string }>();
  const advice = useKeepingNews(game.isOver);
  useWakeLock(!game.isOver);
  useDraftedMarks(match);
  useGroupSync(settings, state.players, { night: game });

  if (isPrinting) {
    const names = state.present.map((player) => state.players[player]?.name ?? "");
    return <PrintView group={{ ...state, players: names }} onBack={() => setIsPrinting(false)} />;
  }
  const view = game.isOver && (chosen === "Tables" || chosen === "Seats") ? "Standings" : chosen;
  const round = state.rounds.at(-1);
  const hosting = { game, play: match.play };
  // What was taken back may be out of view, so it is named until the next move.
  const takeBack = (): void => {
    setUndone({ at: game.length + 1, sentence: describeUndo(game) });
    match.undo();
  };
  const reopen = (): void => {
    setChosen("Tables");
    if (game.isGivenUp) match.undo();
    else match.play({ type: "reopen" });
  };
  const board = (
    <ButtonLink className={styles.sheet} href={boardHref} target="_blank">
      Open the board for a TV
    </ButtonLink>
  );
  const undo = canUndo && (
    <IconButton icon="undo" label="Undo" ignoresDoubleTap onClick={takeBack} />
  );

  return (
    <RoundFrame
      game={game}
      pending={pending}
      notice={notice ?? (undone?.at === game.length ? undone.sentence : undefined)}
      actions={
        <>
          {undo}
          {actions}
        </>
      }
    >
      <Tabs names={game.isOver ? VIEWS_AFTERWARDS : VIEWS} current={view} onChange={setChosen} />
      {view === "Tables" && round && <RoundResults {...hosting} round={round} />}
      {view === "Seats" && (
        <>
          {board}
          <Seating state={state} />
          <Button className={styles.sheet} onClick={() => setIsPrinting(true)}>
            Print score sheets and table cards
          </Button>
        </>
      )}
      {view === "Standings" && (
        <>
          {advice && <div className={styles.sheet}>{advice}</div>}
          {game.isGivenUp && <p className={styles.sheet}>{describeResult(game)}</p>}
          {game.isOver && !game.isGivenUp && <HostAwards {...hosting} />}
          <Standings game={game} />
          {!game.isOver && <HostAwards {...hosting} />}
          {board}
          {game.isOver ? (
            <Button className={styles.sheet} ignoresDoubleTap onClick={reopen}>
              Take the night up again
            </Button>
          ) : (
            <EndEarly match={match} />
          )}
        </>
      )}
      {view === "Correct" && <Corrections {...hosting} />}
      {view === "People" && <People {...hosting} rename={match.rename} />}
      {children}
      {!game.isOver && <HostBar {...hosting} onShowTables={() => setChosen("Tables")} />}
      <Bell rings={state.bells} />
    </RoundFrame>
  );
}
