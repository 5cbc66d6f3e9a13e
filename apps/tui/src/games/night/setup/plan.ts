import { DEFAULT_NAME } from "@rattlecup/client/games";
import {
  DEFAULT_TABLES,
  describeTurnout,
  type Group,
  groupSchema,
  hostedSetup,
  NEW_GROUP,
  playedSetup,
} from "@rattlecup/client/games/night";
import { count } from "@rattlecup/client/text";
import { MAX_NIGHT_PLAYERS, type NightSetup, tablesFor } from "@rattlecup/engine/night";
import * as v from "valibot";
import type { Settings } from "../../../platform/storage/settings.ts";
import { isName } from "../../../play/setup/remembered.ts";

const SETTING = "night";

/** The most tables that a night has. */
export const MAX_TABLES: number = tablesFor(MAX_NIGHT_PLAYERS);

const group = v.pipe(
  groupSchema,
  v.check(
    ({ players, others = [] }) =>
      players.length <= MAX_NIGHT_PLAYERS && [...players, ...others].every(isName),
  ),
);

const planSchema = v.object({
  way: v.picklist(["host", "play"]),
  host: group,
  play: group,
  tables: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_TABLES)),
  autoRoll: v.boolean(),
});

/** All that set-up remembers. Hosting and playing each have their own people and rules. */
export type Plan = v.InferOutput<typeof planSchema>;

/** What a device starts with. */
export const FIRST_PLAN: Plan = {
  way: "host",
  host: NEW_GROUP,
  play: { ...NEW_GROUP, sets: 1 },
  tables: DEFAULT_TABLES,
  autoRoll: false,
};

/** The set-up as it was last left. */
export function recallPlan(settings: Settings): Plan {
  return settings.read(SETTING, planSchema) ?? FIRST_PLAN;
}

/** Keeps a set-up for next time. */
export function rememberPlan(settings: Settings, plan: Plan): void {
  settings.write(SETTING, plan);
}

/** Changes the remembered group that this device hosts. */
export function changeHostedGroup(settings: Settings, change: (group: Group) => Group): void {
  const plan = recallPlan(settings);
  rememberPlan(settings, { ...plan, host: change(plan.host) });
}

/** The plan with a change to the people or the rules of the way that is chosen. */
export function withGroup(plan: Plan, change: Partial<Group>): Plan {
  return { ...plan, [plan.way]: { ...plan[plan.way], ...change } };
}

/** Who will be there: "13 people: 4 tables, with 3 ghosts." or "1 person and 11 computer players." */
export function describePlan(plan: Plan): string {
  if (plan.way === "host") return describeTurnout(plan.host.players.length);
  const people = Math.max(1, plan.play.players.length);
  const computers = setupOf(plan).players.length - people;
  return `${count(people, "person", "people")} and ${count(computers, "computer player")}.`;
}

/** What starts the night. Someone who plays alone needs no name. */
export function setupOf({ way, host, play, tables }: Plan): NightSetup {
  if (way === "host") return hostedSetup(host);
  return playedSetup(play.players.length > 0 ? play : { ...play, players: [DEFAULT_NAME] }, tables);
}
