import { type GameKind, type Player, parseName, startGame } from "@rattlecup/engine";
import { MAX_NIGHT_PLAYERS, tablesFor } from "@rattlecup/engine/night";
import * as v from "valibot";
import { groupSchema } from "../games/night/setup/group.ts";
import { HOUSE_RULE_WORDS, ROTATION_WORDS } from "../games/night/words.ts";
import { JOKER_RULE_WORDS } from "../games/yahtzee/words.ts";
import { progressSchema } from "../practice/progress.ts";
import { count, listOf } from "../text/words.ts";

/** One thing that a backup carries besides its games. */
export interface Setting {
  /** What a sentence calls it. */
  readonly title: string;
  /** Gives the value in the form that the apps keep, or throws if it is no such value. */
  check(input: unknown): unknown;
  describe(input: unknown): string;
}

function setting<Value>(
  title: string,
  schema: v.GenericSchema<unknown, Value>,
  describe: (value: Value) => string,
): Setting {
  const check = (input: unknown): Value => v.parse(schema, input);
  return { title, check, describe: (input) => describe(check(input)) };
}

const nameSchema = v.pipe(v.unknown(), v.transform(parseName));

function group(title: string): Setting {
  const players = v.pipe(v.array(nameSchema), v.maxLength(MAX_NIGHT_PLAYERS));
  const others = v.optional(v.pipe(groupSchema.entries.others.wrapped, v.mapItems(parseName)));
  return setting(title, v.object({ ...groupSchema.entries, players, others }), (group) => {
    const houseRules = group.houseRules.map((rule) => HOUSE_RULE_WORDS[rule].title);
    const rules = [count(group.sets, "set"), ROTATION_WORDS[group.rotation].title, ...houseRules];
    return `${listOf(group.players)} (${rules.join(", ")})`;
  });
}

function setup(title: string, kind: Exclude<GameKind, "night">): Setting {
  const checked = (input: unknown): Setup => startGame(kind, input as Setup).header.config;
  return setting(title, v.pipe(v.unknown(), v.transform(checked)), ({ players, rules }) => {
    const names = listOf(players.map(({ name, bot }) => (bot ? `${name} (${bot})` : name)));
    return rules ? `${names} (${JOKER_RULE_WORDS[rules].title})` : names;
  });
}

interface Setup {
  readonly players: readonly Player[];
  readonly rules?: keyof typeof JOKER_RULE_WORDS;
}

function onOrOff(title: string): Setting {
  return setting(title, v.boolean(), (isOn) => (isOn ? "on" : "off"));
}

const nightOptionsSchema = v.object({
  way: v.picklist(["host", "play"]),
  tables: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(tablesFor(MAX_NIGHT_PLAYERS))),
  autoRoll: v.boolean(),
});

/** Every setting that a backup can carry, by its name in the file. */
export const SETTINGS = {
  group: group("the Bunco group"),
  nightPlayers: group("the players of a night on the screen"),
  yahtzee: setup("the Yahtzee set-up", "yahtzee"),
  bunco: setup("the Bunco set-up", "bunco"),
  scorepad: setup("the score pad's set-up", "scorepad"),
  name: setting("your name in rooms", nameSchema, (name) => name),
  sound: onOrOff("the sound setting"),
  keys: onOrOff("the keyboard setting"),
  buncoAutoRoll: onOrOff("Bunco's auto-roll"),
  nightOptions: setting(
    "a night's options",
    nightOptionsSchema,
    ({ way, tables, autoRoll }) =>
      `${way}, ${count(tables, "table")}, auto-roll ${autoRoll ? "on" : "off"}`,
  ),
  practice: setting(
    "your practice",
    progressSchema,
    ({ right, answered }) => `${right} of ${answered} right`,
  ),
} satisfies Record<string, Setting>;

/** A setting's name in the file. */
export type SettingName = keyof typeof SETTINGS;
