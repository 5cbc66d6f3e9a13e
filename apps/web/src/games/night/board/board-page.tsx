"use client";

import type { NightGame } from "@rattlecup/engine/night";
import { type ReactNode, useEffect, useState } from "react";
import { watchChanges } from "../../../platform/storage/changes.ts";
import { findGame } from "../../../play/find-game.ts";
import { lazyComponent } from "../../../ui/lazy-component.tsx";
import { Board } from "./board.tsx";
import { Waiting } from "./waiting.tsx";

const RoomBoard = lazyComponent(async () => (await import("./room-board.tsx")).RoomBoard);

const NO_NIGHT =
  "Start a night in this browser, and it shows here. To follow a shared night, open its link and choose the board.";

/** The board of the room that the address names, or else of a night in this browser. */
export function BoardPage(): ReactNode {
  const [query, setQuery] = useState<URLSearchParams>();
  useEffect(() => setQuery(new URLSearchParams(location.search)), []);
  if (!query) return <Waiting />;
  const code = query.get("room");
  return code === null ? <StoredBoard /> : <RoomBoard code={code} />;
}

function StoredBoard(): ReactNode {
  const [{ game, problem }, setFound] = useState<{ game?: NightGame; problem?: string }>({});
  useEffect(() => {
    let latest = 0;
    let id: string | undefined;
    const read = async (): Promise<void> => {
      const reading = ++latest;
      // Once it has a night it stays with it, through to the awards.
      const { opened, problem = NO_NIGHT } = await findGame<NightGame>("night", {
        search: location.search,
        defaultId: id,
      });
      id = opened?.game.header.meta.id;
      if (reading === latest) setFound({ game: opened?.game, problem });
    };
    void read();
    return watchChanges(undefined, read);
  }, []);
  // The host's window rings the same speaker.
  return game ? <Board game={game} isSilent /> : <Waiting message={problem} />;
}
