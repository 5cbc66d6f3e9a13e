import { AsyncResource } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { setFlagsFromString } from "node:v8";
import { logFailure } from "./errors.ts";
import { failure } from "./http/answers.ts";
import { RoomServer } from "./server.ts";
import { readSettings } from "./settings.ts";

/** A route handler. */
export type Handler = (request: Request) => Promise<Response>;

// Next gives each route its own copy of a module, so the one server is kept outside them all.
const KEY = Symbol.for("rattlecup.rooms");
const shared: typeof globalThis & { [KEY]?: Handler } = globalThis;

/** The handler of this process's one server, which is started from the environment if need be. */
export function serveInThisProcess(): Handler {
  shared[KEY] ??= start();
  return shared[KEY];
}

function start(): Handler {
  try {
    const server = new RoomServer(readSettings(process.env));
    const peerOf = watchPeers();
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.drain());
    // Open streams make for a large heap, and V8 would let that quadruple before collecting.
    setFlagsFromString("--heap-growing-percent=50");
    // Outside the request's async context, which a room's promises would otherwise keep alive.
    return AsyncResource.bind((request: Request) => server.handle(request, peerOf(request)));
  } catch (error) {
    // A bad setting is logged now, and takes down the rooms but not the rest of the site.
    logFailure(error);
    return async () => failure(error);
  }
}

/**
 * A route handler can't see its socket, and Next fills in X-Forwarded-For only when the client has
 * not. So each request is stamped as Node receives it, under a name that no client can know.
 */
function watchPeers(): (request: Request) => string {
  const header = `x-peer-${randomUUID()}`;
  subscribe("http.server.request.start", (message) => {
    const { request } = message as { request: IncomingMessage };
    request.headers[header] = request.socket.remoteAddress ?? "";
  });
  return ({ headers }) => headers.get(header) ?? "";
}
