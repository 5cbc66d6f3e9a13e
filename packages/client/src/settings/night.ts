import { MAX_NIGHT_PLAYERS, tablesFor } from "@rattlecup/engine/night";
import * as v from "valibot";
import { DEFAULT_NAME } from "../games/default-name.ts";
import { type Group, groupSchema, NEW_GROUP } from "../games/night/setup/group.ts";
import { DEFAULT_TABLES } from "../games/night/setup/start.ts";
import { fieldsOf, type Setting } from "./settings.ts";

/** The most tables that a night has. */
export const MAX_TABLES: number = tablesFor(MAX_NIGHT_PLAYERS);

/** The people and rules of the night that this device hosts. */
export const HOSTED_GROUP: Setting<Group> = {
  name: "night-group",
  schema: groupSchema,
  fallback: NEW_GROUP,
  version: NEW_GROUP.version,
  migrate: (read) => fieldsOf(read("night")).host,
};

/** The people and rules of a night that is played on the screen. */
export const PLAYED_GROUP: Setting<Group> = {
  name: "night-players",
  schema: v.pipe(groupSchema, v.transform(withoutDefaultName)),
  fallback: { ...NEW_GROUP, sets: 1 },
  version: NEW_GROUP.version,
  migrate: (read) => fieldsOf(read("night")).play,
};

/** "You" only stands in until there are names, but the site used to store it. */
function withoutDefaultName(group: Group): Group {
  return group.players.join() === DEFAULT_NAME ? { ...group, players: [] } : group;
}

const optionsSchema = v.object({
  way: v.picklist(["host", "play"]),
  tables: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_TABLES)),
    DEFAULT_TABLES,
  ),
  autoRoll: v.optional(v.boolean(), false),
});

/** Whether a night is hosted or played and, if played, at how many tables and how it rolls. */
export type NightOptions = v.InferOutput<typeof optionsSchema>;

/** The options of the last night. */
export const NIGHT_OPTIONS: Setting<NightOptions> = {
  name: "night-options",
  schema: optionsSchema,
  fallback: v.parse(optionsSchema, { way: "host" }),
  migrate(read) {
    const way = read("night-way");
    return way === undefined ? read("night") : { way };
  },
};
