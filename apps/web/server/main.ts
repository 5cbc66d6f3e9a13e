// The site's own server. It gives the rooms their requests without Next in between: Next hides the
// socket's address from a route handler, and keeps about 75 KB for each open stream.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import nextEnv from "@next/env";
import { roomsBeside, roomsOfThisProcess } from "@rattlecup/rooms";
import next from "next";
import { describeAddresses } from "./addresses.ts";
import { readFlags } from "./flags.ts";

const SITE_FOLDER = join(import.meta.dirname, "..");

async function serve(): Promise<void> {
  const { port, hostname, keepAliveTimeout } = readFlags();
  nextEnv.loadEnvConfig(SITE_FOLDER);
  const rooms = roomsOfThisProcess();
  // Next takes over its server's upgrade requests, and would hang up on a client that offers
  // HTTP/2, as Java's does. Only its live reload needs them, so it is given an idle server.
  const site = next({ dir: SITE_FOLDER, port, hostname, httpServer: createServer() });
  await site.prepare();

  const server = createServer({ keepAliveTimeout }, roomsBeside(site.getRequestHandler(), rooms));
  await once(server.listen(port, hostname), "listening");

  // One Ctrl-C can arrive several times, from the terminal and from npm. A repeat stops the wait
  // for requests, but no signal may end the process before the database is closed.
  const stop = (): void => {
    rooms.drain();
    if (server.listening) server.close();
    else server.closeAllConnections();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  console.log(describeAddresses(server.address() as AddressInfo));

  await once(server, "close");
  await Promise.all([rooms.close(), site.close()]);
}

try {
  await serve();
  process.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
