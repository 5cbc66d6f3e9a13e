import { descriptorOf } from "@rattlecup/client/games";
import { fileNameFor, idOf } from "@rattlecup/client/storage";
import { saveGame } from "@rattlecup/engine";
import type { MouseEvent, ReactNode } from "react";
import { downloadText } from "../../platform/storage/download.ts";
import { readableTicketFor } from "../../platform/storage/tickets.ts";
import { Button, ButtonLink, ButtonRow } from "../../ui/button.tsx";
import { reviewHref } from "../../ui/routes.ts";
import { roomHref } from "./room-href.ts";
import { useEnterRoom } from "./use-enter-room.ts";
import type { RoomProps } from "./use-room.ts";

/** What follows a game in a room: the rematch, the review, the file and the history. */
export function AfterGame(props: RoomProps): ReactNode {
  const { client, view } = props;
  const { room, me, verdict } = view;
  const game = verdict?.isFair ? verdict.game : room.game;
  if (!game) return null;
  const download = (): void => downloadText(fileNameFor(game), saveGame(game), "application/json");
  // Both pages read the game from storage, so it has to get there first.
  const follow = async (event: MouseEvent<HTMLAnchorElement>): Promise<void> => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { href } = event.currentTarget;
    event.preventDefault();
    await client.settled();
    location.assign(href);
  };
  return (
    <>
      <Rematch {...props} />
      <ButtonRow>
        {me && descriptorOf(game).hasReview && !game.isGivenUp && (
          <ButtonLink href={reviewHref(idOf(game))} onClick={follow}>
            Review
          </ButtonLink>
        )}
        <Button onClick={download}>Download</Button>
        {me && (
          <ButtonLink href="/history" onClick={follow}>
            History
          </ButtonLink>
        )}
      </ButtonRow>
    </>
  );
}

function Rematch({ client, view: { room, ownSeat, notice } }: RoomProps): ReactNode {
  const { isBusy, enter } = useEnterRoom();
  const code = room.rematch;
  // Someone who has no seat in this room, or was refused one in the rematch, can still watch the
  // rematch.
  if (!ownSeat || (code && notice)) {
    return (
      <ButtonLink variant="primary" size="large" href={code ? roomHref(code) : "/online"}>
        {code ? "Go to the rematch" : "Make your own room"}
      </ButtonLink>
    );
  }
  const join = (): void => enter(async () => (code && readableTicketFor(code)) || client.rematch());
  return (
    <Button variant="primary" size="large" aria-disabled={isBusy} onClick={join}>
      {code && !isBusy ? "Join the rematch" : "Rematch"}
    </Button>
  );
}
