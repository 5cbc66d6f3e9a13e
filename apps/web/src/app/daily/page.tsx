import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DailyGame } from "../../games/yahtzee/daily/daily-game.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Daily game",
  description:
    "One game of Yahtzee a day, with the same dice for everyone. Can you beat the expert?",
};

/** Today's game of Yahtzee. */
export default function Page(): ReactNode {
  return <DailyGame />;
}
