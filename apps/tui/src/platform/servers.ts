import { networkInterfaces } from "node:os";
import { messageOf } from "@rattlecup/client/text";
import { readServer } from "@rattlecup/protocol";

/** Where `npm run web` serves the site. */
export const DEFAULT_SERVER = "http://localhost:3000";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The private ranges, with the one that home routers favour first. */
const HOME_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The server for someone who names none. */
export function usualServer(): string {
  try {
    return readServer(process.env.RATTLECUP_SERVER?.trim() || DEFAULT_SERVER);
  } catch (error) {
    throw new Error(`RATTLECUP_SERVER can't be used. ${messageOf(error)}`);
  }
}

/** A server as other devices reach it. To a phone, "localhost" would be the phone. */
export function asOthersReach(server: string, own: readonly string[] = ownAddresses()): string {
  const { hostname, protocol } = new URL(server);
  const [address] = HOME_NETWORKS.flatMap((range) => own.filter((one) => range.test(one)));
  const isLocal = protocol === "http:" && LOOPBACK.test(hostname);
  return isLocal && address ? server.replace(hostname, address) : server;
}

/** Whether two addresses are one server's, counting all of this machine's names as one. */
export function isSameServer(
  a: string,
  b: string,
  own: readonly string[] = ownAddresses(),
): boolean {
  const plain = (server: string): string => {
    const { hostname } = new URL(server);
    const isHere = LOOPBACK.test(hostname) || own.includes(hostname);
    return isHere ? server.replace(hostname, "localhost") : server;
  };
  return plain(a) === plain(b);
}

function ownAddresses(): string[] {
  try {
    return Object.values(networkInterfaces()).flatMap((all = []) => all.map((one) => one.address));
  } catch {
    // Android, for one, keeps them from programs.
    return [];
  }
}
