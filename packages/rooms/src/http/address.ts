import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";

/**
 * A home or a phone is given a whole IPv6 /64, and can use any address in it. So only that prefix
 * is counted.
 */
const NETWORK_GROUPS = 4;

/**
 * Who a request counts against. Each proxy appends the address that it saw to X-Forwarded-For, so
 * with `proxies` of them only that many entries at the end are not the client's own invention.
 * A host may give the address in a header of its own instead.
 */
export function clientAddress(
  headers: Headers,
  peer: string,
  { proxies, addressHeader }: Pick<Settings, "proxies" | "addressHeader">,
): string {
  const forwarded = headers.get(addressHeader ?? "x-forwarded-for")?.split(",") ?? [];
  const trusted = addressHeader ? 1 : proxies;
  const claimed = trusted > 0 ? forwarded.at(-trusted)?.trim() : undefined;
  return networkOf(claimed ?? peer) ?? networkOf(peer) ?? "unknown";
}

function networkOf(text: string): string | undefined {
  // Some proxies add the port.
  const bare = text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  if (!ipaddr.isValid(bare)) return undefined;
  // Node writes an IPv4 peer in IPv6 form, and this turns it back.
  const address = ipaddr.process(bare);
  if (address.kind() === "ipv4") return address.toString();
  return address.toNormalizedString().split(":").slice(0, NETWORK_GROUPS).join(":");
}
