import type { Ticket } from "@rattlecup/client/online";
import type { RoomAddress } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { useBell } from "../night/use-bell.ts";
import { MessageScreen } from "../ui/message-screen.tsx";
import { Connecting } from "./connecting.tsx";
import { Lobby } from "./lobby.tsx";
import { OnlineGame } from "./online-game.tsx";
import { useRoom } from "./use-room.ts";

interface RoomScreenProps {
  readonly address: RoomAddress;
  /** Without one, it watches. */
  readonly ticket?: Ticket;
  /** Trouble from before the room was opened. */
  readonly warning?: string;
}

/** A room, from its lobby to the end of its game. */
export function RoomScreen({ address, ticket, warning }: RoomScreenProps): ReactElement {
  const [client, view] = useRoom(address, ticket);
  const { room, connection, notice } = view;
  useBell(view.isMyTurn ? 1 : 0);

  if (connection === "closed" && !room?.game?.isOver) {
    return <MessageScreen title={`Room ${address.code}`} message={notice ?? ""} />;
  }
  if (room?.game) return <OnlineGame {...{ client, view, room }} />;
  if (room) return <Lobby {...{ client, room }} view={{ ...view, notice: notice ?? warning }} />;
  return <Connecting notice={notice} />;
}
