import { isIPv4, isIPv6 } from "node:net";
import type { Settings } from "../settings.ts";

const IPV6_GROUPS = 8;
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
  // Some proxies add the port, and Node writes an IPv4 peer in IPv6 form.
  const address = text
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3")
    .replace(/^::ffff:(?=\d+\.)|%.*$/i, "");
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return undefined;
  const [head = [], tail = []] = address.split("::").map((half) => half.match(/[^:]+/g) ?? []);
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0");
  const groups = [...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS);
  return groups.map((group) => Number.parseInt(group, 16).toString(16)).join(":");
}
