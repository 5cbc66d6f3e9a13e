"use client";

import { startGame } from "@rattlecup/engine";
import { DEFAULT_NAME } from "@rattlecup/table/words/games";
import type { ReactNode } from "react";
import { LocalMatch, type Match } from "../play/local-match.tsx";
import { YahtzeeSetupDialog } from "../yahtzee/yahtzee-setup.tsx";
import { ScorepadScreen } from "./scorepad-screen.tsx";

const SCOREPAD: Match<"scorepad"> = {
  kind: "scorepad",
  standIn: startGame("scorepad", { players: [DEFAULT_NAME] }),
  Screen: ScorepadScreen,
  Setup: (props) => <YahtzeeSetupDialog {...props} hasComputers={false} />,
};

/** A score pad at this device, for Yahtzee with real dice. */
export function LocalScorepad(): ReactNode {
  return <LocalMatch match={SCOREPAD} />;
}
