import type { TerminalGame } from "../../play/descriptor.ts";
import { BUNCO_HELP } from "./help.ts";

/** Bunco in the terminal. */
export const buncoInTerminal: TerminalGame<"bunco"> = {
  menu: { label: "Bunco", detail: "Three dice, six quick rounds" },
  help: BUNCO_HELP,
  setup: () => import("./bunco-setup.tsx"),
  local: () => import("./bunco-screen.tsx"),
  room: () => import("./room-bunco.ts"),
};
