import type { Ticket } from "@rattlecup/client/online";
import { useAnswer } from "@rattlecup/client/react";
import type { RoomAddress } from "@rattlecup/protocol";
import type { ReactElement } from "react";
import { TERMINAL_GAMES } from "../../games/kinds.ts";
import { useBell } from "../../games/night/use-bell.ts";
import type { RoomNavigation } from "../../play/room/room-props.ts";
import { MessageScreen } from "../../ui/message-screen.tsx";
import { useShell } from "../../ui/shell.ts";
import { Connecting } from "./connecting.tsx";
import { Lobby } from "./lobby.tsx";
import { OnlineGame } from "./online-game.tsx";
import { useRoom } from "./use-room.ts";

interface RoomScreenProps {
  readonly navigation: RoomNavigation;
  readonly address: RoomAddress;
  /** Without one, it watches. */
  readonly ticket?: Ticket;
  /** The seat to ask for. */
  readonly claimed?: number;
  /** Trouble from before the room was opened. */
  readonly warning?: string;
}

/** A room, from its lobby to the end of its game. */
export function RoomScreen({
  navigation,
  address,
  ticket,
  claimed,
  warning,
}: RoomScreenProps): ReactElement {
  const [client, view] = useRoom(address, ticket, claimed);
  const { settings } = useShell();
  const { room, connection, notice } = view;
  const { value: file, problem } = useAnswer(room?.kind, (kind) => TERMINAL_GAMES[kind].room());
  useBell(view.isMyTurn ? 1 : 0);

  if (connection === "closed" && !room?.game?.isOver) {
    return <MessageScreen title={`Room ${address.code}`} message={notice ?? ""} />;
  }
  if (!room || !file) return <Connecting notice={notice ?? problem} />;
  const props = { client, view, room, navigation };
  if (room.game) return <OnlineGame {...props} RoomGame={file.RoomGame} />;
  const lobbyView = { ...view, notice: notice ?? warning };
  return <Lobby {...props} view={lobbyView} choices={file.lobbyRows?.(props, settings) ?? []} />;
}
