import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import { UPPER_BONUS, UPPER_BONUS_TARGET, type VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Help } from "../../play/help.tsx";

const KEYS = {
  Space: "Roll",
  "1–5": "Hold a die",
  "↑ ↓": "Pick a box",
  Enter: "Score it",
};

/** Yahtzee in four steps, by the rules of the game in hand. */
export function YahtzeeHelp({ view }: { view: MatchView<VariantGame> }): ReactNode {
  const { rules } = view.game.state;
  const steps = [
    "Roll up to three times. Between rolls, tap the dice that you want to hold.",
    "Each open box shows what it would score. Tap one to select it, and again to fill it.",
    `Reach ${UPPER_BONUS_TARGET} in Ones to Sixes for a bonus of ${UPPER_BONUS}. ${JOKER_RULE_WORDS[rules].summary}`,
    "When all thirteen boxes are full, the highest total wins.",
  ];
  const keys = {
    ...KEYS,
    ...(view.offersUndo && { U: "Undo" }),
    ...(view.offersHints && { H: "Hint" }),
  };
  return <Help steps={steps} keys={keys} section="yahtzee" />;
}
