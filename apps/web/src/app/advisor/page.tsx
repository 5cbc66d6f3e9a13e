import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Advisor } from "../../features/advisor/advisor.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Advisor",
  description: "The best move in any Yahtzee position, and what every other move costs.",
};

/** The best move in the position that the address gives. */
export default function AdvisorPage(): ReactNode {
  return <Advisor />;
}
