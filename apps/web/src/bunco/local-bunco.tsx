"use client";

import { type Player, startGame } from "@rattlecup/engine";
import type { BuncoGame } from "@rattlecup/engine/bunco";
import { buncoPilot } from "@rattlecup/table/local/pilot";
import { newGame } from "@rattlecup/table/new-game";
import { DEFAULT_NAME, newComputer } from "@rattlecup/table/words/games";
import { type ReactNode, useState } from "react";
import { LocalGame } from "../play/local-game.tsx";
import { PlayAgain } from "../play/play-again.tsx";
import { PlayersEditor, withNames } from "../play/players-editor.tsx";
import { rememberedSetup } from "../play/remembered-setup.ts";
import { SetupDialog } from "../play/setup-dialog.tsx";
import type { TableSource } from "../play/use-stored-table.ts";
import { BuncoScreen } from "./bunco-screen.tsx";

const firstRival = newComputer([]);
const standIn = startGame("bunco", {
  players: [DEFAULT_NAME, firstRival, newComputer([firstRival])],
});
const lastSetup = rememberedSetup("bunco", standIn.header.config);
const source: TableSource<BuncoGame> = {
  kind: "bunco",
  fresh: () => newGame("bunco", lastSetup.get()),
  options: () => ({ pilot: buncoPilot }),
};

/** Quick Bunco at this device, with friends or computers. */
export function LocalBunco(): ReactNode {
  const [draft, setDraft] = useState<readonly Player[]>();
  return (
    <LocalGame source={source} standIn={standIn}>
      {({ table, game, status, start }) => {
        const setUp = (): void => setDraft(game.state.players);
        const begin = (players: readonly Player[]): void => {
          const next = newGame("bunco", { players: withNames(players) });
          lastSetup.set(next.header.config);
          start(next);
        };
        const again = (
          <PlayAgain table={table} onAgain={() => begin(game.state.players)} onSetUp={setUp} />
        );
        return (
          <>
            <BuncoScreen table={table} status={status} onSetUp={setUp} gameOverActions={again} />
            {draft && (
              <SetupDialog onStart={() => begin(draft)} onClose={() => setDraft(undefined)}>
                <PlayersEditor players={draft} onChange={setDraft} computers="alike" />
              </SetupDialog>
            )}
          </>
        );
      }}
    </LocalGame>
  );
}
