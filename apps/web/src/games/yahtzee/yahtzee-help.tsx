import type { MatchView } from "@rattlecup/client/match";
import { rulesInWords } from "@rattlecup/client/variants";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Help } from "../../play/help.tsx";
import { hrefWith } from "./cards/address.ts";
import { CardDetails } from "./cards/card-details.tsx";

const KEYS = {
  Space: "Roll",
  "1–5": "Hold a die",
  "↑ ↓": "Pick a box",
  Enter: "Score it",
};

/** Yahtzee in a few steps, by the rules of the game in hand. */
export function YahtzeeHelp({ view }: { view: MatchView<VariantGame> }): ReactNode {
  const { variant } = view.game.state;
  const { turn, bonus, extra } = rulesInWords(variant);
  const steps = [
    turn,
    `${variant.rolls > 1 ? "Tap a die to hold it. " : ""}Each box that you may fill shows what it would score. Tap one to select it, and again to fill it.`,
    `${bonus} ${extra}`,
  ];
  const keys = {
    ...KEYS,
    ...(view.offersUndo && { U: "Undo" }),
    ...(view.offersHints && { H: "Hint" }),
  };
  return (
    <Help steps={steps} keys={keys} rulesHref={`${hrefWith("/rules", variant)}#yahtzee`}>
      <CardDetails variant={variant} />
    </Help>
  );
}
