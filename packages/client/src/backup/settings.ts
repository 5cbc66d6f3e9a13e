import type { PlayedKinds } from "@rattlecup/protocol";
import { type Group, withPeopleOf } from "../games/night/setup/group.ts";
import { HOUSE_RULE_WORDS, ROTATION_WORDS } from "../games/night/words.ts";
import { JOKER_RULE_WORDS } from "../games/yahtzee/words.ts";
import { mergeProgress } from "../practice/merge.ts";
import { HOSTED_GROUP, NIGHT_OPTIONS, PLAYED_GROUP } from "../settings/night.ts";
import { PLAYER_NAME } from "../settings/online.ts";
import { PRACTICE } from "../settings/practice.ts";
import type { Setting } from "../settings/settings.ts";
import { lastSetup } from "../settings/setups.ts";
import { BUNCO_AUTO_ROLL, KEYBOARD_SHORTCUTS, SOUND } from "../settings/switches.ts";
import { count, listOf } from "../text/words.ts";
import {
  describeOwnVariants,
  MAX_VARIANTS,
  mergeVariants,
  OWN_VARIANTS,
  type OwnVariants,
} from "../variants/remembered.ts";

/** A setting that a backup carries, with the words for it. */
export interface BackedUpSetting<Value = unknown> {
  readonly setting: Setting<Value | undefined>;
  /** What a sentence calls it. */
  readonly title: string;
  describe(value: Value): string;
  /** Joins the device's value and the file's. Without this, the player chooses between them. */
  merge?(here: Value, inFile: Value): Value;
  /** A sentence, if a merged value is more than a device can keep. */
  whyNot?(merged: Value): string | undefined;
  /** Whether nothing is ever taken out of it, so that two values can always be merged. */
  readonly onlyGrows?: boolean;
  /** Where there is nobody to choose: the value that stands, with what can be kept of the other. */
  prefer?(value: Value, other: Value): Value;
}

function backedUp<Value>(
  setting: Setting<Value | undefined>,
  title: string,
  describe: (value: Value) => string,
): BackedUpSetting {
  return { setting, title, describe };
}

/** What a backup and a sealed copy carry, by its name there. Seats and keys are secrets, and stay out. */
export const BACKED_UP: Readonly<Record<string, BackedUpSetting>> = {
  group: { ...backedUp(HOSTED_GROUP, "the Bunco group", describeGroup), prefer: withPeopleOf },
  nightPlayers: {
    ...backedUp(PLAYED_GROUP, "the players of a night on the screen", describeGroup),
    prefer: withPeopleOf,
  },
  yahtzee: backedUp(lastSetup("yahtzee"), "the Yahtzee set-up", describeSetup),
  bunco: backedUp(lastSetup("bunco"), "the Bunco set-up", describeSetup),
  scorepad: backedUp(lastSetup("scorepad"), "the score pad's set-up", describeSetup),
  variants: {
    ...backedUp(OWN_VARIANTS, "your house rules", describeOwnVariants),
    merge: mergeVariants,
    whyNot: whyNotVariants,
  },
  name: backedUp(PLAYER_NAME, "your name in rooms", (name) => name),
  sound: backedUp(SOUND, "the sound setting", onOrOff),
  keys: backedUp(KEYBOARD_SHORTCUTS, "the keyboard setting", onOrOff),
  buncoAutoRoll: backedUp(BUNCO_AUTO_ROLL, "Bunco's auto-roll", onOrOff),
  nightOptions: backedUp(
    NIGHT_OPTIONS,
    "a night's options",
    ({ way, tables, autoRoll }) =>
      `${way}, ${count(tables, "table")}, auto-roll ${onOrOff(autoRoll)}`,
  ),
  practice: {
    ...backedUp(PRACTICE, "your practice", ({ positions }) => count(positions.length, "position")),
    merge: mergeProgress,
    onlyGrows: true,
  },
};

function whyNotVariants({ variants }: OwnVariants): string | undefined {
  const over = variants.length - MAX_VARIANTS;
  if (over <= 0) return undefined;
  return `The file's house rules were left out, because you can keep only ${MAX_VARIANTS} sets. Delete ${over} of yours, and import it again.`;
}

function describeGroup({ players, sets, rotation, houseRules }: Group): string {
  const titles = houseRules.map((rule) => HOUSE_RULE_WORDS[rule].title);
  const rules = [count(sets, "set"), ROTATION_WORDS[rotation].title, ...titles];
  return `${listOf(players) || "Nobody"} (${rules.join(", ")})`;
}

function describeSetup(setup: PlayedKinds["yahtzee" | "bunco" | "scorepad"]["config"]): string {
  const names = listOf(setup.players.map(({ name, bot }) => (bot ? `${name} (${bot})` : name)));
  if ("variant" in setup && setup.variant) return `${names} (${setup.variant.name})`;
  return "rules" in setup && setup.rules
    ? `${names} (${JOKER_RULE_WORDS[setup.rules].title})`
    : names;
}

function onOrOff(isOn: boolean): string {
  return isOn ? "on" : "off";
}
