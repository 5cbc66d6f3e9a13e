import { describeWait, RESIGNING } from "@rattlecup/client/online";
import { mayResign, mayStepAway } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { useBell } from "../../games/night/use-bell.ts";
import type { RoomProps } from "../../play/room/room-props.ts";
import { ConfirmScreen } from "../../ui/confirm-screen.tsx";
import { TITLE } from "./help.ts";
import { RoomSheet } from "./room-sheet.tsx";
import { deviceRows, useSeatRows } from "./seat-rows.tsx";

/** During a game: the link and the seats, and what can be done with one's own. */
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
  const resign = (): void => {
    void client.resign().then((isDone) => isDone && onBack());
  };
  return (
    <RoomSheet
      {...props}
      rows={[
        ...useSeatRows(props),
        ...deviceRows(props),
        mayStepAway(room, view.ownSeat) && {
          id: "away",
          label: "Step away",
          note: "The computer plays for you until you take your seat back.",
          choose: () => void stepAway(),
        },
        mayResign(room, view.ownSeat) && {
          id: "resign",
          label: "Resign",
          note: RESIGNING,
          screen: (onClose) => (
            <ConfirmScreen
              title={TITLE}
              question="Resign this game?"
              detail={RESIGNING}
              verb="resign"
              run={resign}
              onClose={onClose}
            />
          ),
        },
      ]}
      status={describeWait(view)}
      backKey={{ keys: ["escape", "w"], label: "back", run: onBack }}
    />
  );
}
