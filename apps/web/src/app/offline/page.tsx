import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "../../ui/dead-end.tsx";

/** The page's title. */
export const metadata: Metadata = { title: "Offline", robots: { index: false } };

/** What the service worker shows in place of a page that needs the server. */
export default function Page(): ReactNode {
  return (
    <DeadEnd
      title="You're offline"
      message="This page needs a connection. Games on this device play without one."
    />
  );
}
