import { readServer } from "@rattlecup/protocol";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether an address means "this computer", and so leads nowhere from another. */
export function isLoopback(server: string): boolean {
  return LOOPBACK.test(new URL(server).hostname);
}

/**
 * The site's origin at the address that was typed. It keeps the site's own port, unless another was
 * typed.
 */
export function addressFor(server: string, typed: string): string {
  try {
    const url = new URL(readServer(typed.includes("//") ? typed : `http://${typed.trim()}`));
    if (url.protocol === "http:") url.port ||= new URL(server).port;
    return url.origin;
  } catch {
    return server;
  }
}
