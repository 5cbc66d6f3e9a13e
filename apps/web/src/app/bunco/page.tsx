import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalBunco } from "../../games/bunco/local-bunco.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Bunco",
  description: "Play a quick game of Bunco with friends or against the computer.",
};

/** Quick Bunco at this device. */
export default function BuncoPage(): ReactNode {
  return <LocalBunco />;
}
