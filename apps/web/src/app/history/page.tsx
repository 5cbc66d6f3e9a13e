import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryPage } from "../../features/history/history-page.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "History",
  description: "Your past games, with your best and average scores.",
};

/** The games stored in this browser. */
export default function Page(): ReactNode {
  return <HistoryPage />;
}
