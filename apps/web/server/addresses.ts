import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** Where a server can be reached: from this computer and, if it listens everywhere, from phones. */
export function describeAddresses({ address, family, port }: AddressInfo): string {
  const line = (label: string, host: string): string => `${label}: http://${host}:${port}`;
  if (address !== "::" && address !== "0.0.0.0") {
    return line("Local", family === "IPv6" ? `[${address}]` : address);
  }
  const network = Object.values(networkInterfaces())
    .flatMap((all = []) => all)
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return [line("Local", "localhost"), ...network.map((one) => line("Network", one.address))].join(
    "\n",
  );
}
