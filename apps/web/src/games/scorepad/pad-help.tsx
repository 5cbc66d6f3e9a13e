import { extraName, extrasTitle } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Help } from "../../play/help.tsx";
import { hrefWith } from "../yahtzee/cards/address.ts";
import { CardDetails } from "../yahtzee/cards/card-details.tsx";

const KEYS = {
  "1–6": "Enter a face",
  Backspace: "Erase it",
  "↑ ↓": "Pick a box",
  Enter: "Fill or correct it",
  U: "Undo",
  R: "Redo",
  H: "Hint",
};

/** The score pad in a few steps, with the card in hand. */
export function PadHelp({ variant }: { variant: Variant }): ReactNode {
  const steps = [
    "Roll your own dice. When the turn is done, tap their five faces. Then tap a box to select it, and again to fill it.",
    "Or tap a box straight away, and pick its points. Only possible values are offered.",
    variant.extra &&
      `For five alike once ${extraName(variant)} is filled, tap ${extrasTitle(variant)}. The pad asks for the face, and adds any bonus.`,
    "Tap a filled box to correct it. The bonuses and totals follow. The menu changes names and adds players.",
    "After any roll, enter the five faces and tap Hint to ask the coach.",
  ].filter((step) => step !== undefined);
  return (
    <Help steps={steps} keys={KEYS} rulesHref={`${hrefWith("/rules", variant)}#yahtzee`}>
      <CardDetails variant={variant} />
    </Help>
  );
}
