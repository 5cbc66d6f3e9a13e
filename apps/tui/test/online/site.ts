import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { RoomServer, readSettings } from "@rattlecup/rooms";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";
import { databaseFolder } from "../../../../packages/rooms/test/support/scratch.ts";
import { scratchFolder } from "../support/command.ts";

/** Serves a handler on a loopback port until `stop`, or the end of the test. */
export async function serve(handle: (request: Request) => Promise<Response>, wanted = 0) {
  const http = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === "POST" ? Buffer.concat(await incoming.toArray()) : undefined;
    const answer = await handle(new Request(`http://127.0.0.1${url}`, { method, headers, body }));
    outgoing.writeHead(answer.status, Object.fromEntries(answer.headers));
    // A client that hangs up ends the stream early, which is no fault.
    await pipeline(Readable.fromWeb(answer.body), outgoing).catch(() => undefined);
  });
  await once(http.listen(wanted, "127.0.0.1"), "listening");
  const stop = () => http.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = http.address();
  return { server: `http://127.0.0.1:${port}`, port, stop };
}

/** An HTTPS server that has no rooms, with a certificate that it signed itself. */
export async function serveWithOwnCertificate() {
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
  });
  const certificate = join(scratchFolder(), "certificate.pem");
  writeFileSync(certificate, cert);
  const https = createSecureServer({ cert, key }, (_, answer) => answer.end("Hello"));
  await once(https.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => https.close().closeAllConnections());
  return { server: `https://localhost:${https.address().port}`, certificate };
}

/** The real room server, on SQLite. `restart` keeps its database and its port. */
export async function startSite(env = {}) {
  const home = databaseFolder();
  const settings = readSettings({ RATTLECUP_HOME: home, RATTLECUP_COMPUTER_PAUSE_MS: "0", ...env });
  let rooms = new RoomServer(settings);
  const handle = (request: Request) => rooms.handle(request, "127.0.0.1");
  let http = await serve(handle);
  onTestFinished(() => rooms.close());
  return {
    server: http.server,
    handle,
    async stop() {
      http.stop();
      await rooms.close();
    },
    async restart() {
      rooms = new RoomServer(settings);
      http = await serve(handle, http.port);
    },
  };
}
