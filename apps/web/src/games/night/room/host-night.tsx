import { describePlace, seatingOf } from "@rattlecup/client/games/night";
import { useMatchView } from "@rattlecup/client/react";
import { playerOf } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { Invitation } from "../../../play/room/invitation.tsx";
import { RoomNews } from "../../../play/room/room-news.tsx";
import { PassSeat } from "../../../play/room/seat-devices.tsx";
import { SeatList } from "../../../play/room/seat-list.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { boardHref } from "../../../ui/routes.ts";
import { HostedNight } from "../hosting/hosted-night.tsx";
import { TapForSound } from "./bell-sound.tsx";
import type { NightProps } from "./night-props.ts";

/** The host's ordinary screen, with a button that shows how guests can join. */
export function HostNight({ match, canHear, ...props }: NightProps): ReactNode {
  const { client, view } = props;
  const { state } = useMatchView(match).game;
  const [isInviting, setIsInviting] = useState(false);
  const player = playerOf(view.room, view.me);
  const actions = (
    <Button variant="quiet" onClick={() => setIsInviting(true)}>
      <Icon name="people" /> Invite
    </Button>
  );
  return (
    <HostedNight match={match} boardHref={boardHref("room", view.room.code)} actions={actions}>
      {player !== undefined && !state.isOver && (
        <Notice>{describePlace(state, seatingOf(state), player)}</Notice>
      )}
      <RoomNews {...props} />
      {!canHear && !state.isOver && <TapForSound />}
      {isInviting && (
        <Dialog title="Guests' phones" onClose={() => setIsInviting(false)}>
          <Invitation address={client.address} />
          <SeatList {...props} />
          <PassSeat {...props} />
        </Dialog>
      )}
    </HostedNight>
  );
}
