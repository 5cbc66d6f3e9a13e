import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NightPage } from "../../games/night/night-page.tsx";

/** The page's title and description. */
export const metadata: Metadata = {
  title: "Bunco night",
  description: "Host a Bunco night with real dice, or play one with computer players.",
};

/** Bunco night. */
export default function Page(): ReactNode {
  return <NightPage />;
}
