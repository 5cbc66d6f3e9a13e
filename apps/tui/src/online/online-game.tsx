import type { Game } from "@rattlecup/engine";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import type { YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { playerOf } from "@rattlecup/table/online/room";
import { RoomTable } from "@rattlecup/table/online/room-table";
import { describeVerdict, describeWait } from "@rattlecup/table/online/words";
import { gameTitle } from "@rattlecup/table/words/games";
import { Text } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { BuncoScreen } from "../bunco/bunco-screen.tsx";
import type { Binding } from "../ui/bindings.ts";
import { clip } from "../ui/fit.ts";
import { STYLE } from "../ui/theme.ts";
import { YahtzeeScreen } from "../yahtzee/yahtzee-screen.tsx";
import { useRoomKeys } from "./room-keys.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { seatRows } from "./seat-rows.ts";
import { statusOf } from "./status.ts";
import type { RoomProps } from "./use-room.ts";

/** A room's game, on the ordinary game screens. `w` swaps it for the link and the seats. */
export function OnlineGame(props: RoomProps): ReactElement {
  const { client, view, room } = props;
  const [table] = useState(() => new RoomTable<Game>(client));
  useLayoutEffect(() => table.start(), [table]);
  const [showsSeats, setShowsSeats] = useState(false);
  const roomKeys = useRoomKeys(props);

  if (showsSeats) {
    const back: Binding = { keys: ["escape", "w"], label: "back", run: () => setShowsSeats(false) };
    const standIn = {
      id: "stand-in",
      label: "Step away",
      note: "The computer plays for you until you take your seat back.",
      choose: () => void client.leave().then((isAway) => setShowsSeats(!isAway)),
    };
    const canStepAway = view.me && !view.me.isAway && !room.game?.isOver && room.kind !== "night";
    const rows = [...seatRows(props), ...(canStepAway ? [standIn] : [])];
    return <RoomSheet {...props} rows={rows} status={describeWait(view)} backKey={back} />;
  }

  const whoKey: Binding = {
    keys: ["w"],
    label: "who",
    help: "who is here, the link, and stepping away",
    isIdle: view.isMyTurn,
    run: () => setShowsSeats(true),
  };
  const screen = { keys: [...roomKeys, whoKey], status: statusOf(view) };
  const title = `${gameTitle(room.kind)}, room ${room.code}`;
  const { verdict } = view;
  if (room.kind === "bunco") {
    const status = verdict ? describeVerdict(verdict) : screen.status;
    return <BuncoScreen {...screen} {...{ title, status }} table={table as RoomTable<BuncoGame>} />;
  }
  return (
    <YahtzeeScreen
      {...screen}
      title={title}
      table={table as RoomTable<YahtzeeGame>}
      seat={playerOf(room, view.me)}
      afterword={
        verdict && (
          <Text {...(verdict.isFair ? STYLE.strong : STYLE.warning)}>
            {clip(describeVerdict(verdict), 130)}
          </Text>
        )
      }
    />
  );
}
