import { logFailure, Rejection } from "./errors.ts";
import { failure } from "./http/answers.ts";
import { RoomServer } from "./server.ts";
import { readSettings } from "./settings.ts";

type Rooms = Pick<RoomServer, "handle" | "settled" | "drain" | "close">;

const NOT_SET_UP = new Rejection(
  501,
  "not-set-up",
  "Playing by link isn't set up on this site. Every game can still be played on one device.",
);
const NO_COPIES = new Rejection(
  501,
  "not-set-up",
  "The site has no database, so it keeps no copy.",
);

// Next gives each route its own copy of a module, so the one server is kept outside them all.
const KEY = Symbol.for("rattlecup.rooms");
const shared: typeof globalThis & { [KEY]?: Rooms } = globalThis;

/** This process's one server, which is started from the environment if need be. */
export function roomsOfThisProcess(): Rooms {
  shared[KEY] ??= start();
  return shared[KEY];
}

function start(): Rooms {
  try {
    const settings = readSettings(process.env);
    return settings.hasRooms ? new RoomServer(settings) : refusing(notSetUpFor);
  } catch (error) {
    // A bad setting is logged now, and takes down the rooms but not the rest of the site.
    logFailure(error);
    return refusing(() => error);
  }
}

function notSetUpFor({ url }: Request): Rejection {
  return new URL(url).pathname.startsWith("/api/copy/") ? NO_COPIES : NOT_SET_UP;
}

function refusing(reasonFor: (request: Request) => unknown): Rooms {
  return {
    handle: async (request) => failure(reasonFor(request)),
    async settled() {},
    drain() {},
    async close() {},
  };
}
