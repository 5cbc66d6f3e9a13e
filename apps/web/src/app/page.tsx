import type { ReactNode } from "react";
import { Home } from "../home/home.tsx";

/** The home page. */
export default function HomePage(): ReactNode {
  return <Home />;
}
