import { BUNCO_HELP } from "../bunco/help.ts";
import type { TerminalGame } from "../game/descriptor.ts";

/** Bunco night in the terminal. */
export const nightInTerminal: TerminalGame<"night"> = {
  menu: { label: "Bunco night", detail: "Host one with real dice, or play one" },
  help: BUNCO_HELP,
  command: () => import("./command.ts"),
  setup: () => import("./setup/night-setup.tsx"),
  local: () => import("./local-night.tsx"),
  room: () => import("./room-night.tsx"),
};
