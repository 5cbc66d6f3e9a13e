import { TERMINAL_GAMES } from "../../games/kinds.ts";
import type { Opener } from "../../platform/services.ts";

/** A row of the menu: its label, a few words on it, and the file that opens it. */
export type MenuItem = readonly [
  label: string,
  detail: string,
  load: () => Promise<{ readonly open: Opener }>,
];

/** The menu, below the game to continue. */
export const MENU_ITEMS: readonly MenuItem[] = [
  ...Object.values(TERMINAL_GAMES).map(
    ({ menu, setup }): MenuItem => [menu.label, menu.detail, setup],
  ),
  [
    "Daily game",
    "Today's dice, against the expert",
    () => import("../../games/yahtzee/open-daily.ts"),
  ],
  [
    "Play by link",
    "With friends, on phones or terminals",
    () => import("../online/online-menu.tsx"),
  ],
  [
    "House rules",
    "Yatzy, Yacht, or your family's own card",
    () => import("../house-rules/open.tsx"),
  ],
  ["Practice", "Learn from your own mistakes", () => import("../practice/practice-screen.tsx")],
  ["History", "Past games, best and average scores", () => import("../history/history-screen.tsx")],
];
