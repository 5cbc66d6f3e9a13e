"use client";

import { DEFAULT_NAME } from "@rattlecup/client/games";
import { startGame } from "@rattlecup/engine";
import type { ReactNode } from "react";
import { GamePage, type GamePageConfig } from "../../play/game-page.tsx";
import { LazyYahtzeeSetup } from "../yahtzee/lazy-setup.ts";
import { ScorepadScreen } from "./scorepad-screen.tsx";

const SCOREPAD: GamePageConfig<"scorepad"> = {
  kind: "scorepad",
  placeholder: startGame("scorepad", { players: [DEFAULT_NAME] }),
  Screen: ScorepadScreen,
  Setup: (props) => <LazyYahtzeeSetup {...props} hasComputers={false} />,
  setupParameter: "variant",
};

/** A score pad at this device, for Yahtzee with real dice. */
export function LocalScorepad(): ReactNode {
  return <GamePage parts={SCOREPAD} />;
}
