import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DevicesPage } from "../../features/devices/devices-page.tsx";

/** The page's title, and its line in link previews. */
export const metadata: Metadata = {
  title: "Devices",
  description: "The sealed copy that keeps your games, and shares them between your devices.",
};

/** This browser's sealed copy, and the devices that share it. */
export default function Page(): ReactNode {
  return <DevicesPage />;
}
