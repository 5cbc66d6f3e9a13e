import { describePlace, seatingOf } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { NightGame } from "@rattlecup/engine/night";
import { mayMoveAtNight, playerOf, senderOf } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import type { Opener } from "../app/services.ts";
import type { RoomGameProps } from "../online/room-props.ts";
import { HostedNight } from "./hosting/hosted-night.tsx";

/** A Bunco night in a room: the hosting screen, with only the keys that this seat may use. */
export function RoomGame({
  match,
  screen,
  room,
  view: { me, isHost },
}: RoomGameProps): ReactElement {
  const night = match as Match<NightGame>;
  const { state } = useMatchView(night).game;
  const guest = isHost ? undefined : playerOf(room, me);
  // A guest needs to know where to sit, and the host where the link is.
  const status =
    guest === undefined ? "w shows the link." : describePlace(state, seatingOf(state), guest);
  return (
    <HostedNight
      {...screen}
      status={state.isOver ? "" : status}
      match={night}
      may={(move) => me !== undefined && mayMoveAtNight(state, move, senderOf(room, me))}
      me={guest}
      isShared
    />
  );
}

/** Asks for the roster and the rules, which a night's room is made with. */
export function askSetup(hostWith: (setup: object) => Opener): Opener {
  return async (services) =>
    (await import("./setup/night-setup.tsx")).openSetup({ way: "host", hostWith })(services);
}
