import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalScorepad } from "../../games/scorepad/local-scorepad.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Yahtzee score pad",
  description: "Roll your own dice. The pad takes care of bonuses, jokers, totals and the winner.",
};

/** Score-keeping for Yahtzee with real dice. */
export default function ScorepadPage(): ReactNode {
  return <LocalScorepad />;
}
