import type { NightSetup } from "@rattlecup/engine/night";
import {
  HOSTED_GROUP,
  NIGHT_OPTIONS,
  type NightOptions,
  PLAYED_GROUP,
} from "../../../settings/night.ts";
import type { Settings } from "../../../settings/settings.ts";
import { count } from "../../../text/words.ts";
import { DEFAULT_NAME } from "../../default-name.ts";
import { describeTurnout } from "../words.ts";
import { type Group, hostedSetup } from "./group.ts";
import { fillTables } from "./start.ts";

/** All that a night's set-up holds. Hosting and playing each have their own people and rules. */
export interface NightPlan extends NightOptions {
  readonly host: Group;
  readonly play: Group;
}

/** The set-up as it was last left. */
export function loadPlan(settings: Settings): NightPlan {
  return {
    ...settings.get(NIGHT_OPTIONS),
    host: settings.get(HOSTED_GROUP),
    play: settings.get(PLAYED_GROUP),
  };
}

/** Keeps the options for next time, with the group of the way that is chosen. */
export function savePlan(settings: Settings, plan: NightPlan): void {
  settings.set(NIGHT_OPTIONS, plan);
  settings.set(plan.way === "host" ? HOSTED_GROUP : PLAYED_GROUP, plan[plan.way]);
}

/** The plan with a change to the people or the rules of the way that is chosen. */
export function withGroup(plan: NightPlan, change: Partial<Group>): NightPlan {
  return { ...plan, [plan.way]: { ...plan[plan.way], ...change } };
}

/** Who will be there: "13 people: 4 tables, with 3 ghosts." or "1 person and 11 computer players." */
export function describePlan(plan: NightPlan): string {
  if (plan.way === "host") return describeTurnout(plan.host.players.length);
  const people = Math.max(1, plan.play.players.length);
  const computers = setupOf(plan).players.length - people;
  return `${count(people, "person", "people")} and ${count(computers, "computer player")}.`;
}

/** What starts the night. On the screen, computers fill the tables, and one person needs no name. */
export function setupOf({ way, host, play, tables }: NightPlan): NightSetup {
  if (way === "host") return hostedSetup(host);
  const { players, sets, rotation, houseRules } = play;
  const people = players.length > 0 ? players : [DEFAULT_NAME];
  return { players: fillTables(people, tables), sets, rotation, houseRules };
}
