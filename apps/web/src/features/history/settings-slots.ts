import type { Slot, Slots } from "@rattlecup/client/backup";
import * as v from "valibot";
import { FIRST_PLAYERS } from "../../games/night/setup/first-players.ts";
import { storedSlot } from "../../platform/storage/preference.ts";

/** The settings that a backup carries. Seats are left out, because their tokens are secrets. */
export const SLOTS: Slots = {
  group: slot("night-group"),
  nightPlayers: slot("night-players"),
  yahtzee: slot("yahtzee-setup"),
  bunco: slot("bunco-setup"),
  scorepad: slot("scorepad-setup"),
  name: slot("name"),
  sound: slot("sound"),
  keys: slot("keys"),
  practice: slot("practice"),
};

function slot(name: string): Slot {
  return storedSlot(name, v.pipe(v.unknown(), v.check(isChoice)));
}

/** Merely opening the set-up of a night stores its first players. */
function isChoice(value: unknown): boolean {
  return value !== "" && JSON.stringify(value) !== JSON.stringify(FIRST_PLAYERS);
}
