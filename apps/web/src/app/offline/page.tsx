import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Outage } from "../../features/offline/outage.tsx";

/** The page's title. */
export const metadata: Metadata = { title: "No connection", robots: { index: false } };

/** What the service worker shows in place of a page that needs the server. */
export default function Page(): ReactNode {
  return <Outage />;
}
