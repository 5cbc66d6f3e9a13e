import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OnlinePage } from "../../features/online/online-page.tsx";

/** The page's title and description. */
export const metadata: Metadata = {
  title: "Play by link",
  description: "Make a room for Yahtzee or Bunco. Friends join with only a name.",
};

/** Playing by link. */
export default function Page(): ReactNode {
  return <OnlinePage />;
}
