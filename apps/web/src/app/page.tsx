import type { ReactNode } from "react";
import { PageFrame } from "../ui/page-frame.tsx";

/** The home page. */
export default function HomePage(): ReactNode {
  return <PageFrame title="Yahtzee and Bunco">No account, no ads, no tracking.</PageFrame>;
}
