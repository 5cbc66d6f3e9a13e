import type { TerminalGame } from "../../play/descriptor.ts";
import { YAHTZEE_HELP } from "./help.ts";

/** Yahtzee in the terminal. */
export const yahtzeeInTerminal: TerminalGame<"yahtzee"> = {
  menu: { label: "Yahtzee", detail: "Five dice, on any score card" },
  help: YAHTZEE_HELP,
  setup: () => import("./yahtzee-setup.tsx"),
  local: () => import("./local-yahtzee.tsx"),
  room: () => import("./room-yahtzee.ts"),
};
