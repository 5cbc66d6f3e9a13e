import { describeWait } from "@rattlecup/client/online";
import { mayStepAway } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { useBell } from "../night/use-bell.ts";
import type { RoomProps } from "./room-props.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { useSeatRows } from "./seat-rows.ts";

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
  return (
    <RoomSheet
      {...props}
      rows={[
        ...useSeatRows(props),
        mayStepAway(room, view.me) && {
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
