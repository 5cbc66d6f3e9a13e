import { useMatchView } from "@rattlecup/client/react";
import { playerOf } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { Awards } from "../../night/awards.tsx";
import { Bell } from "../../night/bell.tsx";
import { RoundFrame } from "../../night/round-frame.tsx";
import { Seating } from "../../night/seating.tsx";
import { Standings } from "../../night/standings.tsx";
import { Tabs } from "../../night/tabs.tsx";
import { useWakeLock } from "../../ui/use-wake-lock.ts";
import { TapForSound } from "./bell-sound.tsx";
import { MyTable } from "./my-table.tsx";
import { NamePicker, NotMe } from "./name-picker.tsx";
import type { NightProps } from "./night-props.ts";

const VIEWS = ["My table", "Seats", "Standings"] as const;

/** A guest's phone: where to sit, the bell, and their own table's result. */
export function GuestNight(props: NightProps): ReactNode {
  const { view, match, canHear } = props;
  const { game } = useMatchView(match);
  const { state, isOver } = game;
  const [chosen, setChosen] = useState<(typeof VIEWS)[number]>("My table");
  useWakeLock(!isOver);
  const shown = isOver ? "Standings" : chosen;
  const player = playerOf(view.room, view.me);

  return (
    <RoundFrame state={state} notice={view.notice} actions={!isOver && <NotMe {...props} />}>
      {!isOver && <Tabs names={VIEWS} current={shown} onChange={setChosen} />}
      {!isOver && !canHear && view.me && <TapForSound />}
      {shown === "My table" &&
        (player === undefined ? <NamePicker {...props} /> : <MyTable {...props} player={player} />)}
      {shown === "Seats" && <Seating state={state} />}
      {isOver && <Awards state={state} />}
      {shown === "Standings" && <Standings game={game} />}
      <Bell rings={state.bells} />
    </RoundFrame>
  );
}
