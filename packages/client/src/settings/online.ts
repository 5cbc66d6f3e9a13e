import { parseName } from "@rattlecup/engine";
import { hex256Schema } from "@rattlecup/protocol";
import * as v from "valibot";
import { fieldsOf, type Setting } from "./settings.ts";

/** The name that was last used in a room. */
export const PLAYER_NAME: Setting<string | undefined> = {
  name: "name",
  schema: v.pipe(v.unknown(), v.transform(parseName)),
  fallback: undefined,
  migrate: (read) => fieldsOf(read("online")).name,
};

/** The address to invite people to, where the site is open as localhost. */
export const NETWORK_ADDRESS: Setting<string> = {
  name: "network-address",
  schema: v.string(),
  fallback: "",
};

/** Whether the player wants notifications, once they have said. */
export const WANTS_PUSH: Setting<boolean | undefined> = {
  name: "push",
  schema: v.boolean(),
  fallback: undefined,
};

/** The secret from which a browser makes its tokens for rooms. */
export const DEVICE_KEY: Setting<string | undefined> = {
  name: "device-key",
  schema: hex256Schema,
  fallback: undefined,
};
