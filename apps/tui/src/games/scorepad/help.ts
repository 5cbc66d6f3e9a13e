import { YAHTZEE_BONUS } from "@rattlecup/engine/yahtzee";
import type { HelpPage } from "../../ui/help.tsx";
import { YAHTZEE_HELP } from "../yahtzee/help.ts";

/** How to use the score pad, and then the rules of Yahtzee. */
export const PAD_HELP: readonly HelpPage[] = [
  {
    title: "Score pad",
    lines: [
      [
        "A turn",
        "Type the five faces, pick a box and press Enter. Or press Enter on an open box, and type its points.",
      ],
      "",
      [
        "Extra Yahtzee",
        `Press x, or enter 50 in the Yahtzee box again. Type the face, and pick one of the boxes that the rules allow. The pad adds the ${YAHTZEE_BONUS} if it is due.`,
      ],
      "",
      [
        "A mistake",
        "Press u to undo the last entry, and r to redo it. Press Enter on any filled box to correct it.",
      ],
      "",
      ["Players", "Press n to change or swap names, or to add someone who was forgotten."],
    ],
  },
  ...YAHTZEE_HELP,
];
