import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ErrorMessagePage } from "../ui/error-message-page.tsx";

/** The page's title. */
export const metadata: Metadata = { title: "Page not found" };

/** What an unknown address shows. */
export default function NotFound(): ReactNode {
  return (
    <ErrorMessagePage
      title="Page not found"
      message="That one rolled off the table: there is no page at this address."
    />
  );
}
