import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { onTestFinished } from "vitest";
import { roomsBeside } from "../../src/http/node-listener.ts";

async function serve(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A proxy on loopback that reads each answer to its end, even when the visitor has hung up. */
export async function startDeafProxy(rooms) {
  const origin = await serve(roomsBeside((_, response) => response.writeHead(404).end(), rooms));
  const proxy = { url: "", open: 0, answered: 0 };
  proxy.url = await serve((request, response) => {
    const { method, headers } = request;
    proxy.open++;
    const onward = forward(origin + request.url, { method, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      answer.on("data", (chunk) => response.write(chunk));
      answer.on("end", () => {
        proxy.open--;
        proxy.answered++;
        response.end();
      });
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
  return proxy;
}
