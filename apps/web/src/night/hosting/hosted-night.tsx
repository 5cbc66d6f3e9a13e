import { describeResult } from "@rattlecup/client/games";
import { describeUndo } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { useKeepAdvice } from "../../storage/use-keep-advice.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useWakeLock } from "../../ui/use-wake-lock.ts";
import { Awards } from "../awards.tsx";
import { Bell } from "../bell.tsx";
import styles from "../night.module.css";
import { PrintView } from "../print/lazy-print-view.ts";
import { RoundFrame } from "../round-frame.tsx";
import { Seating } from "../seating.tsx";
import { Standings } from "../standings.tsx";
import { Tabs } from "../tabs.tsx";
import { Corrections } from "./corrections.tsx";
import { EndEarly } from "./end-early.tsx";
import { HostBar } from "./host-bar.tsx";
import { People } from "./people.tsx";
import { RoundResults } from "./round-results.tsx";

const VIEWS = ["Tables", "Seats", "Standings", "Correct", "People"] as const;
const VIEWS_AFTERWARDS = ["Standings", "Correct"] as const;

interface HostedNightProps {
  readonly match: Match<NightGame>;
  /** Whether other devices follow this night, so that the bell has to go through its record. */
  readonly isShared?: boolean;
  /** Buttons for the top right corner. */
  readonly actions?: ReactNode;
  /** Anything to show under the tables, such as how guests can join. */
  readonly children?: ReactNode;
}

/** The host's screen for a night with real dice. */
export function HostedNight({ match, isShared, actions, children }: HostedNightProps): ReactNode {
  const { game, canUndo, notice } = useMatchView(match);
  const { state } = game;
  const [chosen, setChosen] = useState<(typeof VIEWS)[number]>("Tables");
  const [ownRings, setOwnRings] = useState(0);
  const [isPrinting, setIsPrinting] = useState(false);
  const [undone, setUndone] = useState<{ readonly at: number; readonly sentence?: string }>();
  const advice = useKeepAdvice(game.isOver);
  useWakeLock(!game.isOver);

  if (isPrinting) {
    const names = state.present.map((player) => state.players[player]?.name ?? "");
    return <PrintView group={{ ...state, players: names }} onBack={() => setIsPrinting(false)} />;
  }
  const view = game.isOver && chosen !== "Correct" ? "Standings" : chosen;
  const round = state.rounds.at(-1);
  const hosting = { game, play: match.play };
  const ring = (): unknown => (isShared ? match.play({ type: "bell" }) : setOwnRings(ownRings + 1));
  // What was taken back may be out of view, so it is named until the next move.
  const takeBack = (): void => {
    setUndone({ at: game.length + 1, sentence: describeUndo(game) });
    match.undo();
  };
  const undo = canUndo && <IconButton icon="undo" label="Undo" onClick={takeBack} />;

  return (
    <RoundFrame
      state={state}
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
          {game.isOver && !game.isGivenUp && <Awards state={state} />}
          <Standings game={game} />
          {!game.isOver && <Awards state={state} />}
          {!game.isOver && <EndEarly match={match} />}
        </>
      )}
      {view === "Correct" && <Corrections {...hosting} />}
      {view === "People" && <People {...hosting} />}
      {children}
      {!game.isOver && <HostBar {...hosting} onRing={ring} onOnward={() => setChosen("Tables")} />}
      <Bell rings={state.bells + ownRings} />
    </RoundFrame>
  );
}
