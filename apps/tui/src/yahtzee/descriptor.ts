import type { TerminalGame } from "../game/descriptor.ts";
import { YAHTZEE_HELP } from "./help.ts";

/** Yahtzee in the terminal. */
export const yahtzeeInTerminal: TerminalGame<"yahtzee"> = {
  menu: { label: "Yahtzee", detail: "Five dice, thirteen boxes" },
  help: YAHTZEE_HELP,
  command: () => import("./command.ts"),
  setup: () => import("./yahtzee-setup.tsx"),
  local: () => import("./local-yahtzee.tsx"),
  room: () => import("./room-yahtzee.tsx"),
};
