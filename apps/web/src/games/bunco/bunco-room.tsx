import type { ReactNode } from "react";
import { Lobby } from "../../play/room/lobby.tsx";
import { RoomGame } from "../../play/room/room-game.tsx";
import type { RoomProps } from "../../play/room/use-room.ts";
import { BuncoScreen } from "./bunco-screen.tsx";

/** Quick Bunco by link, from the lobby to the rematch. */
export function BuncoRoom(props: RoomProps): ReactNode {
  return props.view.room.game ? <RoomGame {...props} Screen={BuncoScreen} /> : <Lobby {...props} />;
}
