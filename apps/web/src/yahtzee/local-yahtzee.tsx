"use client";

import { startGame } from "@rattlecup/engine";
import { yahtzeePilot } from "@rattlecup/table/coach/pilot";
import { DEFAULT_NAME } from "@rattlecup/table/words/games";
import type { ReactNode } from "react";
import { browserCoach } from "../coach/browser-coach.ts";
import { LocalMatch, type Match } from "../play/local-match.tsx";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";
import { YahtzeeSetupDialog } from "./yahtzee-setup.tsx";

const YAHTZEE: Match<"yahtzee"> = {
  kind: "yahtzee",
  standIn: startGame("yahtzee", { players: [DEFAULT_NAME] }),
  Screen: YahtzeeScreen,
  Setup: YahtzeeSetupDialog,
  options: () => ({ pilot: yahtzeePilot(browserCoach) }),
};

/** Yahtzee at this device: alone, passed around, or against the computer. */
export function LocalYahtzee(): ReactNode {
  return <LocalMatch match={YAHTZEE} />;
}
