"use client";

import type { NightGame } from "@rattlecup/engine/night";
import { nightPilot } from "@rattlecup/table/night/pilot";
import { idOf } from "@rattlecup/table/storage/summary";
import { type ReactNode, useState } from "react";
import { type TableSource, useStoredTable } from "../play/use-stored-table.ts";
import { Button } from "../ui/button.tsx";
import { lazyPart } from "../ui/lazy-part.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { HostedNight } from "./hosting/hosted-night.tsx";

const NightSetup = lazyPart(async () => (await import("./setup/night-setup.tsx")).NightSetup);
const PlayedNight = lazyPart(async () => (await import("./playing/played-night.tsx")).PlayedNight);

const SOURCE: TableSource<NightGame> = {
  kind: "night",
  options: ({ state }) => (state.realDice ? {} : { pilot: nightPilot }),
};

/** Carries on the night that this browser has, or sets up a new one. */
export function NightPage(): ReactNode {
  const { isLoading, table, problem, start } = useStoredTable(SOURCE);
  const [wantsNew, setWantsNew] = useState(false);

  if (isLoading) return <PageFrame title="Bunco night">{null}</PageFrame>;
  if (!table || wantsNew) {
    const begin = (game: NightGame): void => {
      start(game);
      setWantsNew(false);
      scrollTo(0, 0);
    };
    return (
      <NightSetup problem={problem} onStart={begin} onBack={table && (() => setWantsNew(false))} />
    );
  }
  const { game } = table.getView();
  const setUp = (): void => setWantsNew(true);
  if (!game.state.realDice) return <PlayedNight key={idOf(game)} table={table} onSetUp={setUp} />;
  const actions = (
    <Button variant="quiet" onClick={setUp}>
      New night
    </Button>
  );
  return <HostedNight key={idOf(game)} table={table} actions={actions} />;
}
