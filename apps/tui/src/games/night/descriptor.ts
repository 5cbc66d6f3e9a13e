import type { TerminalGame } from "../../play/descriptor.ts";
import { BUNCO_HELP } from "../bunco/help.ts";

/** Bunco night in the terminal. */
export const nightInTerminal: TerminalGame<"night"> = {
  menu: { label: "Bunco night", detail: "Host one with real dice, or play one" },
  help: BUNCO_HELP,
  setup: () => import("./setup/night-setup.tsx"),
  local: () => import("./local-night.tsx"),
  room: () => import("./room-night.tsx"),
};
