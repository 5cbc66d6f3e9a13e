import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReviewPage } from "../../games/yahtzee/review/review-page.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Review",
  description: "Every decision of a game of Yahtzee, graded by a perfect coach.",
};

/** The review of a finished game. */
export default function Page(): ReactNode {
  return <ReviewPage />;
}
