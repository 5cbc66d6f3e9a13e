import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesPage } from "../../features/rules/rules-page.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Rules",
  description: "How to play Yahtzee and Bunco, with pictured examples.",
};

/** The rules of both games. */
export default function Page(): ReactNode {
  return <RulesPage />;
}
