"use client";

import { withoutLiveCopies } from "@rattlecup/client/online";
import { useBackfilled } from "@rattlecup/client/react";
import type { GameSummary, Listing } from "@rattlecup/client/storage";
import { finishedGames, gamesToContinue, unfinishedGames } from "@rattlecup/client/storage";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { allTickets } from "../../platform/storage/tickets.ts";
import { useListing } from "../../platform/storage/use-listing.ts";
import { MyGames } from "../../play/room/my-games.tsx";
import { myGames } from "../../play/room/use-my-games.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { ClearHistory } from "./clear-history.tsx";
import { Files } from "./files.tsx";
import { GameList } from "./game-list.tsx";
import { KeepHelp } from "./keep-help.tsx";
import { Players } from "./players.tsx";
import { Spreadsheet } from "./spreadsheet.tsx";
import { usePutAway } from "./use-put-away.ts";

const NONE: readonly GameSummary[] = [];

/** The games stored in this browser. */
export function HistoryPage(): ReactNode {
  const { listing, refresh } = useListing();
  return (
    <PageFrame title="History">{listing && <Contents {...listing} refresh={refresh} />}</PageFrame>
  );
}

function Contents({
  summaries,
  problems,
  refresh,
}: Listing & { refresh: () => Promise<void> }): ReactNode {
  // The help comes first only for someone whom the advice on keeping games has led here.
  const [wantsHelp] = useState(() => location.hash === "#keep");
  const away = usePutAway(summaries, refresh);
  const finished = useMemo(() => finishedGames(away.listed), [away.listed]);
  const [tickets, setTickets] = useState(allTickets);
  // The list of games by link is what finds that a room has gone.
  useEffect(() => myGames.subscribe(() => setTickets(allTickets())), []);
  const unfinished = useMemo(() => {
    const copies = away.listed.filter(({ isRoomCopy }) => isRoomCopy);
    const withoutRoom = withoutLiveCopies(copies, tickets);
    return unfinishedGames([...gamesToContinue(away.listed), ...withoutRoom]);
  }, [away.listed, tickets]);
  useEffect(() => myGames.onStored(refresh), [refresh]);
  // The figures go through every game, so the lists are drawn without waiting for them.
  const counted = useBackfilled(useDeferredValue(summaries, NONE), browserStore, browserCoach);
  return (
    <>
      <Files onStored={refresh} />
      {wantsHelp && <KeepHelp isOpen />}
      {[...new Set(problems)].map((problem) => (
        <Notice key={problem}>{problem}</Notice>
      ))}
      <MyGames except={finished} />
      <GameList title="Unfinished" games={unfinished} pageSize={3} away={away} />
      <GameList title="Past games" games={finished} pageSize={10} away={away} />
      {finished.length === 0 && problems.length === 0 && (
        <Paper>
          <h2>No finished games yet</h2>
          <p>Your scores will gather here, with your best and your average.</p>
          <ButtonLink variant="primary" href="/yahtzee">
            Play Yahtzee
          </ButtonLink>
        </Paper>
      )}
      {counted !== NONE && (
        <>
          <Players summaries={counted} />
          {finished.length > 0 && <Spreadsheet summaries={counted} />}
          {!wantsHelp && <KeepHelp />}
          <ClearHistory summaries={summaries} onCleared={() => refresh().then(away.forget)} />
        </>
      )}
    </>
  );
}
