import { describePlace, seatingOf } from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { parseName } from "@rattlecup/engine";
import type { NightGame } from "@rattlecup/engine/night";
import { checkRights, playerOf, rosterOf, senderOf } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import type { Opener } from "../../platform/services.ts";
import { clip } from "../../platform/terminal/fit.ts";
import type { RoomGameProps, RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { HostedNight } from "./hosting/hosted-night.tsx";

/** A Bunco night in a room: the hosting screen, with only the keys that this seat may use. */
export function RoomGame({
  match,
  screen,
  room,
  view: { me, isHost, isStandInHost },
}: RoomGameProps): ReactElement {
  const night = match as Match<NightGame>;
  const { game } = useMatchView(night);
  const { state } = game;
  const guest = isHost ? undefined : playerOf(room, me);
  // A guest needs to know where to sit, and the host where the link is.
  const status =
    guest === undefined ? "w shows the link." : describePlace(state, seatingOf(state), guest);
  return (
    <HostedNight
      {...screen}
      status={state.isOver ? "" : status}
      match={night}
      may={(move) => me !== undefined && !checkRights(game, move, senderOf(room, me))}
      me={guest}
      banner={isStandInHost && !state.isOver ? "Stand-in host" : undefined}
    />
  );
}

/** In the lobby, the host can correct each name on the roster. */
export function lobbyRows({ client, view, room }: RoomProps): RoomRow[] {
  if (!view.isHost) return [];
  return [...rosterOf(room).entries()].map(([place, name]) => ({
    id: `name ${place}`,
    label: `✎ ${name}`,
    detail: "correct it",
    ask: {
      question: `A new name for ${clip(name, 30)}`,
      suggestion: name,
      onAnswer: (typed) => void client.renameOnRoster(name, parseName(typed)),
    },
  }));
}

/** Asks for the roster and the rules, which a night's room is made with. */
export function askSetup(hostWith: (setup: object) => Opener): Opener {
  return async (services) =>
    (await import("./setup/night-setup.tsx")).openSetup({ way: "host", hostWith })(services);
}
