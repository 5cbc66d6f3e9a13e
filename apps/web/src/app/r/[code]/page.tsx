import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RoomPage } from "../../../features/online/room-page.tsx";

/** What a link's preview says. It looks no room up, so it can't be used to try codes. */
export const metadata: Metadata = {
  // The room sets the title as it goes. Metadata is streamed in, and could overwrite that late.
  title: null,
  openGraph: {
    type: "website",
    siteName: "Rattlecup",
    title: "Join the game · Rattlecup",
    images: "/opengraph-image",
  },
  description: "You are invited to roll some dice. All you need is a name.",
  robots: { index: false },
};

/** A room. */
export default async function Page({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await params;
  return <RoomPage key={code} pathSegment={code} />;
}
