import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HouseRulesPage } from "../../features/house-rules/house-rules-page.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "House rules",
  description: "Play Yatzy, Yacht or your family's own score card, with a perfect coach.",
};

/** Every score card that this browser knows, and the editor of new ones. */
export default function Page(): ReactNode {
  return <HouseRulesPage />;
}
