"use client";

import { gameTitle } from "@rattlecup/client/games";
import type { RoomClient, RoomView } from "@rattlecup/client/online";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { ButtonLink } from "../ui/button.tsx";
import { DeadEnd } from "../ui/dead-end.tsx";
import { lazyPart } from "../ui/lazy-part.tsx";
import { Notice } from "../ui/notice.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { RoomGame } from "./room/room-game.tsx";
import { type RoomProps, useRoom } from "./use-room.ts";

const Lobby = lazyPart(async () => (await import("./room/lobby.tsx")).Lobby);
const NightRoom = lazyPart<RoomProps>(
  async () => (await import("./night/night-room.tsx")).NightRoom,
);

/** The room in the address, from the door to the rematch. */
export function RoomPage({ pathSegment }: { pathSegment: string }): ReactNode {
  const { client, problem } = useRoom(pathSegment);
  if (client) return <Room client={client} problem={problem} />;
  return problem ? <NoRoom title="Room not found" message={problem} /> : <Connecting />;
}

function Room({ client, problem }: { client: RoomClient; problem?: string }): ReactNode {
  const latest = useSyncExternalStore(client.subscribe, client.getView);
  useTabTitle(latest);
  const { room, connection, notice = problem } = latest;
  if (connection === "closed" && !room?.game?.isOver) {
    return (
      <NoRoom
        title={room ? "This game can't go on" : "This room can't be opened"}
        message={notice}
      />
    );
  }
  if (!room) return <Connecting trouble={latest.notice} />;

  const props = { client, view: { ...latest, room, notice } };
  if (room.kind === "night") return <NightRoom {...props} />;
  return room.game ? <RoomGame {...props} /> : <Lobby {...props} />;
}

function Connecting({ trouble }: { trouble?: string }): ReactNode {
  return (
    <PageFrame title="Connecting…">
      {trouble && (
        <>
          <Notice>{trouble}</Notice>
          <p>
            The room opens as soon as it can be reached. Meanwhile,{" "}
            <a href="/">games on this device</a> still work.
          </p>
        </>
      )}
    </PageFrame>
  );
}

function NoRoom({ title, message = "" }: { title: string; message?: string }): ReactNode {
  const action = (
    <ButtonLink variant="primary" href="/online">
      Make or join a room
    </ButtonLink>
  );
  return <DeadEnd title={title} message={message} action={action} />;
}

function useTabTitle({ room, isMyTurn }: RoomView): void {
  const subject = room && `${gameTitle(room.kind)} ${room.code}`;
  useEffect(() => {
    if (subject) document.title = `${isMyTurn ? "Your turn · " : ""}${subject} · Rattlecup`;
  }, [subject, isMyTurn]);
}
