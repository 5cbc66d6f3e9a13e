import { type NightGame, nextSeating, tablesOf } from "@rattlecup/engine/night";
import { personsMove } from "@rattlecup/table/night/pilot";
import { isPerson, isWatched } from "@rattlecup/table/night/seats";
import { describePlace, moveLabel } from "@rattlecup/table/night/words";
import type { Table } from "@rattlecup/table/table";
import type { ReactNode } from "react";
import { useTableView } from "../../play/use-table-view.ts";
import { Button } from "../../ui/button.tsx";
import { Toggle } from "../../ui/choice.tsx";
import { Awards } from "../awards.tsx";
import { Bell } from "../bell.tsx";
import styles from "../night.module.css";
import { RoundFrame } from "../round-frame.tsx";
import { Standings } from "../standings.tsx";
import { OtherTables } from "./other-tables.tsx";
import own from "./playing.module.css";
import { RollingTable } from "./rolling-table.tsx";

interface PlayedNightProps {
  readonly table: Table<NightGame>;
  /** Buttons for the top right corner. */
  readonly actions?: ReactNode;
}

/** A night with dice on the screen and computer players in the other seats. */
export function PlayedNight({ table, actions }: PlayedNightProps): ReactNode {
  const { game, canSkip, autoRoll, notice } = useTableView(table);
  const { state } = game;
  if (game.isOver) {
    return (
      <RoundFrame state={state} notice={notice} actions={actions}>
        <Awards state={state} />
        <Standings game={game} />
      </RoundFrame>
    );
  }

  const move = personsMove(game);
  const seating = nextSeating(state);
  const people = state.present.filter((player) => isPerson(state, player));
  return (
    <RoundFrame state={state} notice={notice} actions={actions}>
      {seating && (
        <p className={own.next} role="status">
          Next: {people.map((player) => describePlace(state, seating, player)).join(" ")}
        </p>
      )}
      <div className={styles.tables}>
        {tablesOf(state)
          .map((each, index) => ({ table: each, number: index + 1 }))
          .filter((each) => isWatched(state, each.table))
          .map((each) => (
            <RollingTable key={each.number} state={state} {...each} />
          ))}
        <OtherTables state={state} />
      </div>
      <Standings game={game} />
      <div className={styles.bar}>
        <div className={own.auto}>
          <Toggle label="Auto-roll" isOn={autoRoll} onChange={table.setAutoRoll} />
        </div>
        <Button
          size="large"
          variant={move ? "primary" : "plain"}
          onClick={() => (move && !canSkip ? table.play(move) : table.skip())}
        >
          {move ? moveLabel(game, move) : "Skip to my turn"}
        </Button>
      </div>
      <Bell rings={state.bells} isSilent />
    </RoundFrame>
  );
}
