import { extraName } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import type { HelpLine, HelpPage } from "../../ui/help.tsx";
import { helpFor } from "../yahtzee/help.ts";

/** How to use the score pad, and then the rules of its card. */
export function padHelp(variant: Variant): HelpPage[] {
  const bonus = variant.extra?.bonus
    ? ` The pad adds the ${variant.extra.bonus} if it is due.`
    : "";
  const extra: HelpLine = [
    "Five alike again",
    `Once ${extraName(variant)} is filled, press x or enter its points there again. Type the face, and pick one of the boxes that the rules allow.${bonus}`,
  ];
  const lines: HelpLine[] = [
    [
      "A turn",
      "Type the five faces, pick a box and press Enter. Or press Enter on an open box, and type its points.",
    ],
    "",
    ...(variant.extra ? [extra, ""] : []),
    [
      "A mistake",
      "Press u to undo the last entry, and r to redo it. Press Enter on any filled box to correct it.",
    ],
    "",
    ["Players", "Press n to change or swap names, or to add someone who was forgotten."],
  ];
  return [{ title: "Score pad", lines }, ...helpFor(variant)];
}
