"use client";

import { describeOutage } from "@rattlecup/client/online";
import { type ReactNode, useEffect, useState } from "react";
import { readableTicketFor } from "../../platform/storage/tickets.ts";
import { ErrorMessagePage } from "../../ui/error-message-page.tsx";

const TRY_EVERY_MS = 2000;
const ANSWER_WITHIN_MS = 8000;

/** Stands in for a page that the server didn't send. It says why, and loads that page when it can. */
export function Outage(): ReactNode {
  const [{ cause, hasSeat }, setKnown] = useState({
    cause: "This page can't be reached.",
    hasSeat: false,
  });
  useEffect(() => {
    const [, code = ""] = /^\/r\/(\w+)/.exec(location.pathname) ?? [];
    const hasSeat = readableTicketFor(code.toUpperCase()) !== undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tryAgain = async (): Promise<void> => {
      setKnown({ cause: describeOutage(), hasSeat });
      // At its own address this page would reload for ever.
      if (location.pathname === "/offline") return;
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      const answer = await fetch(location.href, {
        method: "HEAD",
        cache: "no-store",
        signal,
      }).catch(() => undefined);
      if (answer && answer.status < 502) location.reload();
      else timer = setTimeout(tryAgain, TRY_EVERY_MS);
    };
    void tryAgain();
    return () => clearTimeout(timer);
  }, []);
  const comfort = hasSeat ? "Your seat is safe, and the game opens" : "This page opens";
  return (
    <ErrorMessagePage
      title={cause.replace(/\.$/, "")}
      message={`${comfort} by itself as soon as it can. Games on this device play without a connection.`}
    />
  );
}
