import type { RoomAddress } from "@rattlecup/table/online/link";
import type { Ticket } from "@rattlecup/table/online/ticket";
import { describeWait } from "@rattlecup/table/online/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useShell } from "../app/context.ts";
import { Frame } from "../ui/frame.tsx";
import { MessageScreen } from "../ui/message-screen.tsx";
import { ROOM_HELP, TITLE } from "./help.ts";
import { Lobby } from "./lobby.tsx";
import { OnlineGame } from "./online-game.tsx";
import { useBell, useRoom } from "./use-room.ts";

interface RoomScreenProps {
  readonly address: RoomAddress;
  /** Without one, it watches. */
  readonly ticket?: Ticket;
  /** Trouble from before the room was opened. */
  readonly warning?: string;
}

/** A room, from its lobby to the end of its game. */
export function RoomScreen({ address, ticket, warning }: RoomScreenProps): ReactElement {
  const { goToMenu } = useShell();
  const [client, view] = useRoom(address, ticket);
  const { room, connection, notice } = view;
  useBell(view.isMyTurn);

  if (connection === "closed" && !room?.game?.isOver) {
    return <MessageScreen title={`Room ${address.code}`} message={notice ?? ""} />;
  }
  if (room?.game) return <OnlineGame {...{ client, view, room }} />;
  if (room) return <Lobby {...{ client, room }} view={{ ...view, notice: notice ?? warning }} />;
  return (
    <Frame
      title={TITLE}
      notice={notice}
      help={[ROOM_HELP]}
      keys={[{ keys: ["escape"], label: "menu", run: goToMenu }]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Text>{describeWait(view)}</Text>
      </Box>
    </Frame>
  );
}
