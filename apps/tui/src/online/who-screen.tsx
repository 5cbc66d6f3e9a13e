import { describeWait } from "@rattlecup/client/online";
import { isAttended } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { useBell } from "../night/use-bell.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { useSeatRows } from "./seat-rows.ts";
import type { RoomProps } from "./use-room.ts";

/** During a game: the link and the seats, and a way to leave one's turns to the computer. */
export function WhoScreen({
  onBack,
  ...props
}: RoomProps & { readonly onBack: () => void }): ReactElement {
  const { client, view, room } = props;
  const { game } = room;
  useBell(game?.kind === "night" ? game.state.bells : 0);
  const stepAway = async (): Promise<void> => {
    if (await client.leave()) onBack();
  };
  // The computer plays only while a person is left in the game.
  const hasCompany = room.seats.some((seat) => seat !== view.me && isAttended(seat));
  const canStepAway =
    view.me?.isAway === false && hasCompany && !game?.isOver && room.kind !== "night";
  return (
    <RoomSheet
      {...props}
      rows={[
        ...useSeatRows(props),
        canStepAway && {
          id: "away",
          label: "Step away",
          note: "The computer plays for you until you take your seat back.",
          choose: () => void stepAway(),
        },
      ]}
      status={describeWait(view)}
      backKey={{ keys: ["escape", "w"], label: "back", run: onBack }}
    />
  );
}
