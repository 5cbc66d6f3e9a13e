import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlayerScreen } from "../../features/player/player-screen.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "A player's page",
  description: "One player's skill, luck, habits and record, from the games in this browser.",
};

/** The page of the player whom the address names. */
export default function Page(): ReactNode {
  return <PlayerScreen />;
}
