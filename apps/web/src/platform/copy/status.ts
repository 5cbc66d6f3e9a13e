import type { Membership } from "@rattlecup/client/settings";
import { useSyncExternalStore } from "react";

/** How this browser's sealed copy stands. */
export interface CopyStatus {
  /** Missing until it is known, which after an erasure takes the server's answer. */
  readonly membership?: Membership;
  /** Whether the site has no database. */
  readonly isNotSetUp?: boolean;
  /** Whether the browser has promised to keep the site's data. */
  readonly isPromised?: boolean;
  /** Whether the last exchange left nothing to do. */
  readonly isUpToDate?: boolean;
  /** Why the last try failed, if that is no news: an outage, or storage that a game tells of. */
  readonly delay?: string;
  /** Sentences that the player must see, because something is not being kept. */
  readonly problems: readonly string[];
  /** What has come back on this page after an erasure. */
  readonly restored?: string;
}

const UNKNOWN: CopyStatus = { problems: [] };
const listeners = new Set<() => void>();
let status = UNKNOWN;

/** The status just now. */
export function copyStatus(): CopyStatus {
  return status;
}

/** Changes some of the status. */
export function report(changes: Partial<CopyStatus>): void {
  status = { ...status, ...changes };
  for (const listener of listeners) listener();
}

/** Calls the listener whenever the status changes. Returns how to stop. */
export function watchStatus(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The status, kept up to date. */
export function useCopyStatus(): CopyStatus {
  return useSyncExternalStore(watchStatus, copyStatus, () => UNKNOWN);
}

/** Whether no copy will be kept, because the site can't or the player has said so. */
export function keepsNoCopy({ isNotSetUp, membership }: CopyStatus): boolean {
  return isNotSetUp === true || membership?.isOff === true;
}
