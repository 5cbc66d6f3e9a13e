import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PracticeScreen } from "../../features/practice/practice-screen.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Practice",
  description: "Replay the Yahtzee positions where you lost most, until you get them right.",
};

/** Positions to practise, from this browser's own games. */
export default function PracticePage(): ReactNode {
  return <PracticeScreen />;
}
