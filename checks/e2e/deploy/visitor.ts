import { once } from "node:events";
import { connect } from "node:http2";
import { Readable } from "node:stream";
import { connect as connectTls } from "node:tls";
import { onTestFinished } from "vitest";
import { HOST, type Nginx } from "./nginx.ts";

/** Like `fetch`, given only a path. */
export type Send = (path: string, init?: RequestInit) => Promise<Response>;

/** One browser's connection to nginx, from an address on loopback. */
export async function visit(
  { httpsPort, certificate }: Nginx,
  localAddress = "127.0.0.1",
): Promise<{ protocol: unknown; send: Send }> {
  const address = { host: "127.0.0.1", port: httpsPort, localAddress };
  const ALPNProtocols = ["h2", "http/1.1"];
  const socket = connectTls({ ...address, servername: HOST, ca: certificate, ALPNProtocols });
  await once(socket, "secureConnect");
  const session = connect(`https://${HOST}`, { createConnection: () => socket });
  onTestFinished(() => session.destroy());

  const send: Send = async (path, { method = "GET", headers, body } = {}) => {
    const sent = { ":path": path, ":method": method, ...Object.fromEntries(new Headers(headers)) };
    const stream = session.request(sent, { endStream: false }).end(body ? String(body) : "");
    const [{ ":status": status, ...fields }] = await once(stream, "response");
    return new Response(Readable.toWeb(stream) as ReadableStream, {
      status,
      headers: Object.entries(fields).map(([name, value]) => [name, String(value)]),
    });
  };
  return { protocol: socket.alpnProtocol, send };
}
