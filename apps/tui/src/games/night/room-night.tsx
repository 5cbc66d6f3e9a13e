import {
  describePlace,
  describeTurnout,
  lobbyListOf,
  seatingOf,
} from "@rattlecup/client/games/night";
import type { Match } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import type { Settings } from "@rattlecup/client/settings";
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

/** In the lobby, the host can add people to the roster, remove them and correct their names. */
export function lobbyRows({ client, view, room }: RoomProps, settings: Settings): RoomRow[] {
  if (!view.isHost) return [];
  const list = lobbyListOf(client, room, settings);
  const adding: RoomRow = {
    id: "add",
    label: "+ Add a person",
    note: describeTurnout(rosterOf(room).length),
    ask: { question: "Who else is coming?", onAnswer: (typed) => void list.add(typed) },
  };
  const people = list.people.map(({ name, isComing }): RoomRow => {
    const id = `name ${name}`;
    if (!isComing) {
      const note = "Enter puts them on the list.";
      return {
        id,
        label: `× ${name}`,
        detail: "not coming",
        note,
        choose: () => void list.add(name),
      };
    }
    return {
      id,
      label: `✎ ${name}`,
      detail: "on the list",
      note: "Enter corrects this name, and x takes it off the list.",
      ask: {
        question: `A new name for ${clip(name, 30)}`,
        suggestion: name,
        onAnswer: (typed) => void list.rename(name, typed),
      },
      remove: () => void list.remove(name),
    };
  });
  return [adding, ...people];
}

/** Asks for the roster and the rules, which a night's room is made with. */
export function askSetup(hostWith: (setup: object) => Opener): Opener {
  return async (services) =>
    (await import("./setup/night-setup.tsx")).openSetup({ way: "host", hostWith })(services);
}
