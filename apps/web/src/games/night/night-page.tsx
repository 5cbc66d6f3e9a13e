"use client";

import type { Group } from "@rattlecup/client/games/night";
import { idOf } from "@rattlecup/client/storage";
import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useEffect, useState } from "react";
import { ARRIVED, watchEvents } from "../../platform/storage/changes.ts";
import { askToPersist } from "../../platform/storage/persistence.ts";
import { allTickets } from "../../platform/storage/tickets.ts";
import { type MatchSource, useStoredMatch } from "../../play/use-stored-match.ts";
import { Button } from "../../ui/button.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { boardHref } from "../../ui/routes.ts";
import { PrintView } from "./print/lazy-print-view.ts";

const NightSetup = lazyComponent(async () => (await import("./setup/night-setup.tsx")).NightSetup);
const HostedNight = lazyComponent(
  async () => (await import("./hosting/hosted-night.tsx")).HostedNight,
);
const PlayedNight = lazyComponent(
  async () => (await import("./playing/played-night.tsx")).PlayedNight,
);

const MyGames = lazyComponent(async () => (await import("../../play/room/my-games.tsx")).MyGames);

const SOURCE: MatchSource<NightGame> = { kind: "night" };

/** Carries on the night that this browser has, or sets up a new one. */
export function NightPage(): ReactNode {
  const { isLoading, match, problem, start } = useStoredMatch(SOURCE);
  const [hasSharedNight, setHasSharedNight] = useState(isSharingNight);
  useEffect(() => watchEvents([ARRIVED], () => setHasSharedNight(isSharingNight())), []);
  // A night on this device must not hide a shared one, unless the address asks for it.
  const [wantsNew, setWantsNew] = useState(hasSharedNight && !location.search.includes("game="));
  const [toPrint, setToPrint] = useState<Group>();

  if (toPrint) return <PrintView group={toPrint} onBack={() => setToPrint(undefined)} />;
  if (!match || wantsNew) {
    const begin = (game: NightGame): void => {
      start(game);
      setWantsNew(false);
      scrollTo(0, 0);
      void askToPersist();
    };
    const back = match && (
      <Button variant="quiet" onClick={() => setWantsNew(false)}>
        Back to the night
      </Button>
    );
    return (
      <PageFrame
        title="Bunco night"
        lead="Tables of four, a bell, and a new partner every round."
        actions={back}
      >
        {problem && <Notice>{problem}</Notice>}
        {!isLoading && hasSharedNight && <MyGames title="Your shared nights" kind="night" />}
        {!isLoading && <NightSetup onStart={begin} onPrint={setToPrint} />}
      </PageFrame>
    );
  }
  const { game } = match.getView();
  const setUp = (): void => setWantsNew(true);
  if (!game.state.realDice) return <PlayedNight key={idOf(game)} match={match} onSetUp={setUp} />;
  const actions = (
    <Button variant="quiet" onClick={setUp}>
      New night
    </Button>
  );
  return (
    <HostedNight
      key={idOf(game)}
      match={match}
      boardHref={boardHref("game", idOf(game))}
      actions={actions}
    />
  );
}

function isSharingNight(): boolean {
  return allTickets().some(
    ({ game, isOver, isHidden, goneAt }) =>
      game === "night" && !isOver && !isHidden && goneAt === undefined,
  );
}
