import { logFailure } from "./errors.ts";
import { failure } from "./http/answers.ts";
import { takeRoomRequests } from "./http/shortcut.ts";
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
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.drain());
    takeRoomRequests((request, peer) => server.handle(request, peer));
    // Only requests that came while the site was starting take this way, and they share one address.
    return (request) => server.handle(request, "");
  } catch (error) {
    // A bad setting is logged now, and takes down the rooms but not the rest of the site.
    logFailure(error);
    return async () => failure(error);
  }
}
