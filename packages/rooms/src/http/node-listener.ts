import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { malformed } from "../errors.ts";
import type { RoomServer } from "../server.ts";
import { failure } from "./answers.ts";

const ROOMS_PATH = /^\/api\/((rooms|copy)([/?]|$)|health\/?(\?|$))/;

/** A listener for Node's HTTP server that gives the rooms their requests, and the site the rest. */
export function roomsBeside(
  site: RequestListener,
  rooms: Pick<RoomServer, "handle">,
): RequestListener {
  const toRooms = getRequestListener(
    (request, { incoming }) => rooms.handle(request, incoming.socket.remoteAddress),
    {
      hostname: "localhost",
      // Next shares this process, and needs the standard Request and Response.
      overrideGlobalObjects: false,
      errorHandler: () => failure(malformed("The request's Host header can't be read.")),
    },
  );
  return (request, response) =>
    void (ROOMS_PATH.test(request.url ?? "") ? toRooms : site)(request, response);
}
