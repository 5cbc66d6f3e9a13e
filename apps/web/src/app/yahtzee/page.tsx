import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalYahtzee } from "../../games/yahtzee/local-yahtzee.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Yahtzee",
  description: "Play Yahtzee alone, with up to eight friends or against the computer.",
};

/** Yahtzee at this device. */
export default function YahtzeePage(): ReactNode {
  return <LocalYahtzee />;
}
