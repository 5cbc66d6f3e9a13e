import type { ReactNode } from "react";
import { PageFrame } from "../../../ui/page-frame.tsx";

/** The board's page while it has no night to show. */
export function Waiting({
  message,
  children,
}: {
  message?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <PageFrame title="Bunco night" lead={message}>
      {children}
    </PageFrame>
  );
}
