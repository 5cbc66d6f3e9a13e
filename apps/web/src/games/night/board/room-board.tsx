import { RoomClient } from "@rattlecup/client/online";
import { readCode } from "@rattlecup/protocol";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Invitation } from "../../../play/room/invitation.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { Board } from "./board.tsx";
import { Waiting } from "./waiting.tsx";

/** The board of a shared night. It takes no seat, so a board never passes for the host. */
export function RoomBoard({ code: typed }: { code: string }): ReactNode {
  const code = readCode(typed);
  return code ? <ConnectedBoard code={code} /> : <Waiting message="That is not a room's code." />;
}

function ConnectedBoard({ code }: { code: string }): ReactNode {
  const [client] = useState(() => new RoomClient({ server: location.origin, code }));
  useEffect(() => client.connect(), [client]);
  const { room, notice } = useSyncExternalStore(client.subscribe, client.getView);
  if (!room) return <Waiting message={notice ?? "Connecting…"} />;
  if (room.kind !== "night") return <Waiting message="Only a Bunco night has a board." />;
  if (room.game?.kind === "night" && room.game.state.rounds.length > 0) {
    return <Board game={room.game} notice={notice} code={code} />;
  }
  return (
    <Waiting
      message={
        notice ?? "Scan the code and tap your name. The seats show here once they are drawn."
      }
    >
      <Paper>
        <Invitation address={client.address} />
      </Paper>
    </Waiting>
  );
}
