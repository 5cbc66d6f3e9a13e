"use client";

import { DEFAULT_NAME } from "@rattlecup/client/games";
import { startGame } from "@rattlecup/engine";
import type { ReactNode } from "react";
import { GamePage, type GamePageConfig } from "../../play/game-page.tsx";
import { LazyYahtzeeSetup } from "./lazy-setup.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

const YAHTZEE: GamePageConfig<"yahtzee"> = {
  kind: "yahtzee",
  placeholder: startGame("yahtzee", { players: [DEFAULT_NAME] }),
  Screen: YahtzeeScreen,
  Setup: LazyYahtzeeSetup,
  setupParameter: "variant",
};

/** Yahtzee at this device: alone, passed around, or against the computer. */
export function LocalYahtzee(): ReactNode {
  return <GamePage parts={YAHTZEE} />;
}
