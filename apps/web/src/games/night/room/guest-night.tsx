import { STANDING_IN } from "@rattlecup/client/games/night";
import { useMatchView } from "@rattlecup/client/react";
import { type NightMove, nextSeating } from "@rattlecup/engine/night";
import { checkRights, playerOf, senderOf } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { RoomNews } from "../../../play/room/room-news.tsx";
import { PassSeat } from "../../../play/room/seat-devices.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useWakeLock } from "../../../ui/use-wake-lock.ts";
import { Awards } from "../awards.tsx";
import { Bell } from "../bell.tsx";
import { HostBar } from "../hosting/host-bar.tsx";
import { RoundResults } from "../hosting/round-results.tsx";
import { useDraftedMarks } from "../hosting/use-draft.ts";
import { RenameButton } from "../rename-button.tsx";
import { RoundFrame } from "../round-frame.tsx";
import { Seating } from "../seating.tsx";
import { Standings } from "../standings.tsx";
import { Tabs } from "../tabs.tsx";
import { TapForSound } from "./bell-sound.tsx";
import { MyTable } from "./my-table.tsx";
import { NamePicker, NotMe } from "./name-picker.tsx";
import type { NightProps } from "./night-props.ts";

const VIEWS = ["My table", "Seats", "Standings"] as const;
const STAND_IN_VIEWS = ["My table", "All tables", "Seats", "Standings"] as const;

/** A guest's phone: where to sit, the bell and their own table. A stand-in's has every table too. */
export function GuestNight(props: NightProps): ReactNode {
  const { view, match, canHear } = props;
  const { room, me, isStandInHost } = view;
  const { game, notice, pending } = useMatchView(match);
  const { state, isOver } = game;
  const [chosen, setChosen] = useState<(typeof STAND_IN_VIEWS)[number]>("My table");
  useWakeLock(!isOver);
  useDraftedMarks(match);
  const allowed = chosen === "All tables" && !isStandInHost ? "My table" : chosen;
  const shown = isOver ? "Standings" : allowed;
  const player = playerOf(room, me);
  const round = state.rounds.at(-1);
  const may = (move: NightMove): boolean =>
    me !== undefined && !checkRights(game, move, senderOf(room, me));
  const hosting = { game, play: match.play, may };
  const isStandingIn = isStandInHost && !isOver;
  // The next round starts with the stand-in's own seat, like everyone's.
  const showTables = (): void => setChosen(nextSeating(state) ? "My table" : "All tables");

  return (
    <RoundFrame {...{ game, notice, pending }} actions={!isOver && <NotMe {...props} />}>
      <RoomNews {...props} />
      {isStandingIn && <Notice>{STANDING_IN}</Notice>}
      {!isOver && (
        <Tabs names={isStandInHost ? STAND_IN_VIEWS : VIEWS} current={shown} onChange={setChosen} />
      )}
      {shown === "My table" &&
        (player === undefined ? (
          <NamePicker {...props} />
        ) : (
          <MyTable
            {...hosting}
            player={player}
            isSettled={!notice && !pending?.length}
            hasBell={!isStandInHost && may({ type: "bell" })}
          />
        ))}
      {shown === "All tables" && round && <RoundResults {...hosting} round={round} />}
      {shown === "Seats" && <Seating state={state} />}
      {isOver && <Awards state={state} />}
      {shown === "Standings" && <Standings game={game} />}
      {shown === "Standings" && !isOver && <Awards state={state} />}
      {!isOver && !canHear && me && <TapForSound />}
      {shown === "Standings" && me && player !== undefined && (
        <RenameButton
          label="Correct my name"
          name={me.name}
          onRename={(name) => match.rename(player, name)}
        />
      )}
      {shown === "Standings" && !isOver && <PassSeat {...props} />}
      {isStandingIn && <HostBar {...hosting} onShowTables={showTables} />}
      <Bell rings={state.bells} />
    </RoundFrame>
  );
}
