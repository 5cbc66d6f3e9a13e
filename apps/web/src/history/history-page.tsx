"use client";

import { finishedGames, unfinishedGames } from "@rattlecup/client/storage";
import { type ReactNode, useReducer } from "react";
import { useListing } from "../storage/use-listing.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { Paper } from "../ui/paper.tsx";
import { Files } from "./files.tsx";
import { GameList } from "./game-list.tsx";
import { KeepHelp } from "./keep-help.tsx";
import { Progress } from "./progress.tsx";

/** The games stored in this browser. */
export function HistoryPage(): ReactNode {
  const [changes, noteChange] = useReducer((changes: number) => changes + 1, 0);
  const listing = useListing(changes);
  const finished = finishedGames(listing?.summaries ?? []);
  const unfinished = unfinishedGames(listing?.summaries ?? []).filter(({ length }) => length > 0);
  return (
    <PageFrame title="History">
      {listing && <Files onStored={noteChange} />}
      {listing && <KeepHelp />}
      {[...new Set(listing?.problems)].map((problem) => (
        <Notice key={problem}>{problem}</Notice>
      ))}
      {listing && finished.length === 0 && (
        <Paper>
          <h2>No finished games yet</h2>
          <p>Your scores will gather here, with your best and your average.</p>
          <ButtonLink variant="primary" href="/yahtzee">
            Play Yahtzee
          </ButtonLink>
        </Paper>
      )}
      <Progress summaries={finished} onReviewed={noteChange} />
      <GameList title="Unfinished" games={unfinished} pageSize={3} />
      <GameList title="Past games" games={finished} pageSize={20} />
    </PageFrame>
  );
}
