import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { type JokerRule, UPPER_BONUS, UPPER_BONUS_TARGET } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Help } from "../play/help.tsx";

const KEYS = {
  Space: "Roll",
  "1–5": "Hold a die",
  "↑ ↓": "Pick a box",
  Enter: "Score it",
  U: "Undo",
  H: "Hint",
};

/** Yahtzee in four steps, by the rules of the game in hand. */
export function YahtzeeHelp({ rules }: { rules: JokerRule }): ReactNode {
  const steps = [
    "Roll up to three times. Between rolls, tap the dice that you want to hold.",
    "Each open box shows what it would score. Tap one to select it, and again to fill it.",
    `Reach ${UPPER_BONUS_TARGET} in Ones to Sixes for a bonus of ${UPPER_BONUS}. ${JOKER_RULE_WORDS[rules].summary}`,
    "When all thirteen boxes are full, the highest total wins.",
  ];
  return <Help steps={steps} keys={KEYS} section="yahtzee" />;
}
