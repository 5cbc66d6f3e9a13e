"use client";

import { startGame } from "@rattlecup/engine";
import type { YahtzeeGame, YahtzeeSetup } from "@rattlecup/engine/yahtzee";
import { newGame } from "@rattlecup/table/new-game";
import { DEFAULT_NAME } from "@rattlecup/table/words/games";
import { type ReactNode, useState } from "react";
import { LocalGame } from "../play/local-game.tsx";
import { PlayAgain } from "../play/play-again.tsx";
import { rememberedSetup } from "../play/remembered-setup.ts";
import type { TableSource } from "../play/use-stored-table.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";
import { YahtzeeSetupDialog } from "./yahtzee-setup.tsx";

const standIn = startGame("yahtzee", { players: [DEFAULT_NAME] });
const lastSetup = rememberedSetup("yahtzee", standIn.header.config);
const source: TableSource<YahtzeeGame> = {
  kind: "yahtzee",
  fresh: () => newGame("yahtzee", lastSetup.get()),
};

/** Yahtzee at this device: alone, passed around, or against the computer. */
export function LocalYahtzee(): ReactNode {
  const [isSettingUp, setIsSettingUp] = useState(false);
  const setUp = (): void => setIsSettingUp(true);
  return (
    <LocalGame source={source} standIn={standIn}>
      {({ table, game, status, start }) => {
        const begin = (setup: YahtzeeSetup): void => {
          const next = newGame("yahtzee", setup);
          lastSetup.set(next.header.config);
          start(next);
        };
        const again = (
          <PlayAgain table={table} onAgain={() => begin(game.header.config)} onSetUp={setUp} />
        );
        return (
          <>
            <YahtzeeScreen table={table} status={status} onSetUp={setUp} gameOverActions={again} />
            {isSettingUp && (
              <YahtzeeSetupDialog
                initial={game.header.config}
                onStart={begin}
                onClose={() => setIsSettingUp(false)}
              />
            )}
          </>
        );
      }}
    </LocalGame>
  );
}
