import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { CopyUpkeep } from "../features/devices/copy-upkeep.tsx";
import { OfflineSupport } from "../platform/offline/offline-support.tsx";
import { PushUpkeep } from "../play/room/push/push-upkeep.tsx";
import { ANNOUNCER_ID } from "../ui/announce.ts";
import { FELT } from "../ui/artwork.tsx";
import { HistoryListener } from "../ui/back.ts";
import { guardDoubleTaps } from "../ui/double-tap.ts";
import "./tokens.css";
import "./globals.css";

/** What every page tells browsers and link previews, unless it says otherwise. */
export const metadata: Metadata = {
  metadataBase: new URL(process.env.NEXT_PUBLIC_SITE_URL || "http://localhost:3000"),
  applicationName: "Rattlecup",
  icons: { icon: "/icons/192", apple: "/icons/180" },
  openGraph: { type: "website", siteName: "Rattlecup" },
  twitter: { card: "summary_large_image" },
  formatDetection: { telephone: false },
  title: { default: "Rattlecup: Yahtzee and Bunco", template: "%s · Rattlecup" },
  description: "Play Yahtzee and Bunco, with a perfect coach. No account, no ads, no tracking.",
};

/** Colours the browser's own bars like the felt. */
export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: FELT },
    { media: "(prefers-color-scheme: dark)", color: "#0d2b1f" },
  ],
};

/** The document around every page. */
export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        {/* A slow phone would paint a half-parsed page, and then shift it. */}
        <link rel="expect" href={`#${ANNOUNCER_ID}`} blocking="render" />
        {/* A static page takes taps before any bundle has loaded. */}
        <script>{`(${guardDoubleTaps})()`}</script>
      </head>
      <body>
        {children}
        <OfflineSupport />
        <PushUpkeep />
        <CopyUpkeep />
        <HistoryListener />
        <div id={ANNOUNCER_ID} className="unseen" aria-live="polite" />
      </body>
    </html>
  );
}
