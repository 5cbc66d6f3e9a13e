import { HOUSE_RULES, MAX_SETS, type NightSetup, ROTATIONS } from "@rattlecup/engine/night";
import * as v from "valibot";
import { fillTables } from "./start.ts";

/** The people and rules that a host's device remembers for next time. */
export const groupSchema = v.object({
  version: v.literal(1),
  players: v.array(v.string()),
  sets: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SETS)),
  rotation: v.picklist(ROTATIONS),
  houseRules: v.array(v.picklist(HOUSE_RULES)),
});

/** A remembered group. */
export type Group = v.InferOutput<typeof groupSchema>;

/** What a device starts with. */
export const NEW_GROUP: Group = {
  version: 1,
  players: [],
  sets: MAX_SETS,
  rotation: ROTATIONS[0],
  houseRules: [],
};

/** The set-up for hosting a group's night with real dice. */
export function hostedSetup({ players, sets, rotation, houseRules }: Group): NightSetup {
  return { players, sets, rotation, houseRules, realDice: true };
}

/** The set-up for playing on the screen, with computer players to fill at least that many tables. */
export function playedSetup(
  { players, sets, rotation, houseRules }: Group,
  tables: number,
): NightSetup {
  return { players: fillTables(players, tables), sets, rotation, houseRules };
}
