import type { ReactNode } from "react";
import { Home } from "../features/home/home.tsx";

/** The home page. */
export default function HomePage(): ReactNode {
  return <Home />;
}
