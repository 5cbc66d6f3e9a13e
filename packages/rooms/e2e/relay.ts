import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A wire to a database, which notes what is sent down it and can go dead. */
export async function startRelay(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(target);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.on("data", (bytes) => {
      relay.sent += bytes.toString("latin1");
    });
    if (!relay.isAnswering) relay.ignored.push(near);
    else near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = String(server.address().port);
  const relay = {
    url: url.href,
    sent: "",
    /** While this is off, new connections are accepted and then ignored. */
    isAnswering: true,
    ignored: [],
    /** Connections that are open stay open and carry nothing, as in a failover. New ones work. */
    dropTraffic() {
      for (const socket of sockets) socket.unpipe();
    },
  };
  return relay;
}
