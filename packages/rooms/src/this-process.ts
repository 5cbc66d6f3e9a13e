import { logFailure } from "./errors.ts";
import { failure } from "./http/answers.ts";
import { RoomServer } from "./server.ts";
import { readSettings } from "./settings.ts";

type Rooms = Pick<RoomServer, "handle" | "drain" | "close">;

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
    return new RoomServer(readSettings(process.env));
  } catch (error) {
    // A bad setting is logged now, and takes down the rooms but not the rest of the site.
    logFailure(error);
    return { handle: async () => failure(error), drain() {}, async close() {} };
  }
}
