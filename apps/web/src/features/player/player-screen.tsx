"use client";

import { useBackfilled } from "@rattlecup/client/react";
import { playerPage } from "@rattlecup/client/stats";
import type { Listing } from "@rattlecup/client/storage";
import { type ReactNode, useMemo, useState } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { useListing } from "../../platform/storage/use-listing.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { playerHref } from "../../ui/routes.ts";
import { Sections } from "./sections.tsx";

const TITLE = "A player's page";

/** The page of the player whom the address names, from the games in this browser. */
export function PlayerScreen(): ReactNode {
  const { listing } = useListing();
  return listing ? <Contents {...listing} /> : <PageFrame title={TITLE}>{null}</PageFrame>;
}

function Contents({ summaries: stored, problems }: Listing): ReactNode {
  const [address] = useState(() => new URLSearchParams(location.search));
  const name = address.get("name") ?? "";
  const [key, setKey] = useState(address.get("games") ?? undefined);
  const summaries = useBackfilled(stored, browserStore, browserCoach);
  const page = useMemo(() => playerPage(summaries, name, key), [summaries, name, key]);
  const choose = (next: string): void => {
    setKey(next);
    history.replaceState(null, "", playerHref(name, next));
  };
  return (
    <PageFrame
      title={page?.figures.name ?? TITLE}
      actions={<ButtonLink href="/history">History</ButtonLink>}
    >
      {[...new Set(problems)].map((problem) => (
        <Notice key={problem}>{problem}</Notice>
      ))}
      {page ? (
        <Sections page={page} onChoose={choose} />
      ) : (
        <Paper>
          <h2>No games by that name</h2>
          <p>History lists everyone who has finished a game in this browser.</p>
        </Paper>
      )}
    </PageFrame>
  );
}
