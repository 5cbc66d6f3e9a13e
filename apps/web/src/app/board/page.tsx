import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BoardPage } from "../../games/night/board/board-page.tsx";

/** The page's title and description. */
export const metadata: Metadata = {
  title: "Board",
  description: "A Bunco night's seats, bell and leaders, for a TV.",
};

/** The board for a TV. */
export default function Page(): ReactNode {
  return <BoardPage />;
}
