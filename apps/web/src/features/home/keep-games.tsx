"use client";

import { type ReactNode, useState } from "react";
import { keepsNoCopy, useCopyStatus } from "../../platform/copy/status.ts";
import { useListing } from "../../platform/storage/use-listing.ts";
import { keepingNews, seenSoFar } from "../../play/keeping-news.tsx";
import styles from "./home.module.css";

/** Where the games are kept, in a sentence. */
export function WhereKept(): ReactNode {
  return useCopyStatus().isNotSetUp
    ? "Your games play offline, and stay on this device: this site keeps no copy of them."
    : "Your games play offline, and can be kept in a sealed copy on this site's server.";
}

/** The news on keeping games. Advice waits until there is a finished game or a night to lose. */
export function KeepGames(): ReactNode {
  const status = useCopyStatus();
  // What is said once stays until the page is left.
  const [seen] = useState(seenSoFar);
  const news = keepingNews(status, seen, <a href="/devices">Devices</a>);
  if (!news) return null;
  const note = <div className={styles.advice}>{news}</div>;
  return keepsNoCopy(status) ? <IfWorthKeeping>{note}</IfWorthKeeping> : note;
}

function IfWorthKeeping({ children }: { children: ReactNode }): ReactNode {
  const { listing } = useListing();
  return listing?.summaries.some(({ isOver, kind }) => isOver || kind === "night") && children;
}
