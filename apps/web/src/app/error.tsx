"use client";

import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { DeadEnd } from "../ui/dead-end.tsx";

/** What a page shows in its place when it fails. */
export default function ErrorPage(): ReactNode {
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <DeadEnd
      title="Something went wrong"
      message="This page stopped working. Your saved games are safe, so reload it to carry on."
      action={reload}
    />
  );
}
