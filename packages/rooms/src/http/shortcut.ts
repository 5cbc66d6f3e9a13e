import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { malformed } from "../errors.ts";
import { failure } from "./answers.ts";

/** `next start` shows its server to nobody, but Node announces each connection and request. */
const CHANNELS = ["net.server.socket", "http.server.request.start"];
const ROOMS_PATH = /^\/api\/rooms([/?]|$)/;

type RoomsHandler = (request: Request, peer: string) => Promise<Response>;

/**
 * Has this process's HTTP server give the rooms their requests directly, with the socket's address,
 * which a route handler can't see. Next would also keep about 75 KB for each open stream, and
 * collecting such a heap holds up moves.
 */
export function takeRoomRequests(handle: RoomsHandler): void {
  const onSocket = (message: unknown): void => {
    const { server } = (message as { socket: { server?: unknown } }).socket;
    if (!(server instanceof Server)) return;
    for (const channel of CHANNELS) unsubscribe(channel, onSocket);
    divert(server, handle);
  };
  for (const channel of CHANNELS) subscribe(channel, onSocket);
}

function divert(server: Server, handle: RoomsHandler): void {
  const toRooms = getRequestListener(
    (request, { incoming }) => handle(request, incoming.socket.remoteAddress ?? ""),
    {
      hostname: "localhost",
      overrideGlobalObjects: false,
      errorHandler: () => failure(malformed("The request's Host header can't be read.")),
    },
  );
  const toSite = server.listeners("request");
  server.removeAllListeners("request").on("request", (request, response) => {
    const listeners = ROOMS_PATH.test(request.url ?? "") ? [toRooms] : toSite;
    for (const listener of listeners) listener.call(server, request, response);
  });
  // Next hangs up on a client that offers HTTP/2, as Java's does. Only its live reload upgrades.
  if (process.env.NODE_ENV === "production") server.removeAllListeners("upgrade");
}
