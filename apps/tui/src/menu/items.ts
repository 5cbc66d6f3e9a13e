import type { Opener } from "../app/services.ts";

/** A row of the menu: its label, a few words on it, and the file that opens it. */
export type MenuItem = readonly [
  label: string,
  detail: string,
  load: () => Promise<{ readonly open: Opener }>,
];

/** The menu, below the game to continue. */
export const MENU_ITEMS: readonly MenuItem[] = [
  ["Yahtzee", "Five dice, thirteen boxes", () => import("../yahtzee/yahtzee-setup.tsx")],
  ["Bunco", "Three dice, six quick rounds", () => import("../bunco/bunco-setup.tsx")],
  [
    "Bunco night",
    "Host one with real dice, or play one",
    () => import("../night/setup/night-setup.tsx"),
  ],
  ["Score pad", "Yahtzee with your own dice", () => import("../scorepad/scorepad-setup.ts")],
  ["Daily game", "Today's dice, against the expert", () => import("../daily/open-daily.ts")],
  [
    "Play by link",
    "With friends, on phones or terminals",
    () => import("../online/online-menu.tsx"),
  ],
  ["History", "Past games, best and average scores", () => import("../history/history-screen.tsx")],
];
