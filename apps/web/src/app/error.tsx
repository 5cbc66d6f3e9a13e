"use client";

import type { ReactNode } from "react";
import { Button, ButtonLink, ButtonRow } from "../ui/button.tsx";
import styles from "./error.module.css";

/** What a page shows in its place when it fails. Every page loads this, so it has no frame. */
export default function ErrorPage(): ReactNode {
  return (
    <main className={styles.page}>
      <h1>Something went wrong</h1>
      <p>This page stopped working. Your saved games are safe, so reload it to carry on.</p>
      <ButtonRow>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <ButtonLink href="/">Home</ButtonLink>
      </ButtonRow>
    </main>
  );
}
