import { describeRejections } from "@rattlecup/client/games/night";
import type { NightGame } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { useRoomMatch } from "../../../play/room/use-room-match.ts";
import { useSpeaker } from "./bell-sound.tsx";
import { GuestNight } from "./guest-night.tsx";
import { HostNight } from "./host-night.tsx";
import { NightLobby } from "./night-lobby.tsx";

/** A night with real dice as a room: the host's screen for one device, a guest's for the rest. */
export function NightRoom(props: RoomProps): ReactNode {
  const { game } = props.view.room;
  const canHear = useSpeaker();
  const isSeated = game?.kind === "night" && (game.state.rounds.length > 0 || game.isOver);
  return isSeated ? <Seated {...props} canHear={canHear} /> : <NightLobby {...props} />;
}

function Seated(props: RoomProps & { canHear: boolean }): ReactNode {
  const match = useRoomMatch<NightGame>(props.client, describeRejections);
  const Night = props.view.isHost ? HostNight : GuestNight;
  return <Night {...props} match={match} />;
}
