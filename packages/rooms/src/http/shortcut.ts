import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Server } from "node:http";
import { getRequestListener } from "@hono/node-server";

const REQUEST_START = "http.server.request.start";
const ROOMS_PATH = /^\/api\/rooms([/?]|$)/;

/**
 * Has this process's HTTP server give the rooms their requests directly, with the socket's address,
 * which a route handler can't see. Next would also keep about 75 KB for each open stream, and
 * collecting such a heap holds up moves.
 */
export function takeRoomRequests(
  handle: (request: Request, peer: string) => Promise<Response>,
): void {
  const toRooms = getRequestListener(
    (request, { incoming }) => handle(request, incoming.socket.remoteAddress ?? ""),
    { overrideGlobalObjects: false },
  );
  // `next start` shows its server to nobody, but Node announces it just before each request.
  subscribe(REQUEST_START, function takeOver(message) {
    unsubscribe(REQUEST_START, takeOver);
    const { server } = message as { server: Server };
    const toSite = server.listeners("request");
    server.removeAllListeners("request").on("request", (request, response) => {
      const listeners = ROOMS_PATH.test(request.url ?? "") ? [toRooms] : toSite;
      for (const listener of listeners) listener.call(server, request, response);
    });
  });
}
