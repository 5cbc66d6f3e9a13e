import type { TerminalGame } from "../../play/descriptor.ts";
import { YAHTZEE_HELP } from "../yahtzee/help.ts";

/** The score pad in the terminal. */
export const scorepadInTerminal: TerminalGame<"scorepad"> = {
  menu: { label: "Score pad", detail: "Yahtzee with your own dice" },
  help: YAHTZEE_HELP,
  setup: () => import("./scorepad-setup.ts"),
  local: () => import("./scorepad-screen.tsx"),
};
