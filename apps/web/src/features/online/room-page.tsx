"use client";

import { gameTitle } from "@rattlecup/client/games";
import type { RoomClient } from "@rattlecup/client/online";
import { variantOf } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { useRoom } from "../../play/room/use-room.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { ErrorMessagePage } from "../../ui/error-message-page.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { ROOM_SCREENS } from "./room-screens.ts";

/** The room in the address, from the door to the rematch. */
export function RoomPage({ pathSegment }: { pathSegment: string }): ReactNode {
  const { client, problem } = useRoom(pathSegment);
  if (client) return <Room client={client} problem={problem} />;
  return problem ? <NoRoom title="Room not found" message={problem} /> : <Connecting />;
}

function Room({ client, problem }: { client: RoomClient; problem?: string }): ReactNode {
  const latest = useSyncExternalStore(client.subscribe, client.getView);
  const { room, connection, isInHistory, notice = problem } = latest;
  if (connection === "closed" && !room?.game?.isOver) {
    const title = room ? "This game can't go on" : "This room can't be opened";
    return (
      <NoRoom
        title={isInHistory ? "This room is gone" : title}
        message={notice}
        isInHistory={isInHistory}
      />
    );
  }
  if (!room) return <Connecting trouble={latest.notice} />;

  const Screen = ROOM_SCREENS[room.kind];
  const turn = latest.isMyTurn ? "Your turn · " : "";
  return (
    <>
      <TabTitle text={`${turn}${gameTitle(room.kind, variantOf(room.setup))} ${room.code}`} />
      <Screen client={client} view={{ ...latest, room, notice }} />
    </>
  );
}

function Connecting({ trouble }: { trouble?: string }): ReactNode {
  return (
    <PageFrame title="Connecting…">
      <TabTitle text="Join the game" />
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

interface NoRoomProps {
  readonly title: string;
  readonly message?: string;
  readonly isInHistory?: boolean;
}

function NoRoom({ title, message = "", isInHistory }: NoRoomProps): ReactNode {
  // A night's tables may have been scrolled a long way down.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  const action = (
    <ButtonLink variant="primary" href={isInHistory ? "/history" : "/online"}>
      {isInHistory ? "Go to History" : "Make or join a room"}
    </ButtonLink>
  );
  return (
    <>
      <TabTitle text={title} />
      <ErrorMessagePage title={title} message={message} action={action} />
    </>
  );
}

/** React puts this in the document's head. The page's metadata has no title to compete with it. */
function TabTitle({ text }: { text: string }): ReactNode {
  return <title>{`${text} · Rattlecup`}</title>;
}
