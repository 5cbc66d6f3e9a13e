import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPlan } from "@rattlecup/client/games/night";
import {
  BUNCO_AUTO_ROLL,
  HOSTED_GROUP,
  lastSetup,
  PLAYER_NAME,
  THEME,
  wasOnAutoRoll,
} from "@rattlecup/client/settings";
import { expect, test } from "vitest";
import { fileSettings } from "../src/platform/storage/settings.ts";
import { scratchFolder } from "./support/command.ts";

const GROUP = HOSTED_GROUP.fallback;

function sampleHome() {
  const home = scratchFolder();
  const sample = join(import.meta.dirname, "samples/settings-v1");
  cpSync(sample, join(home, "settings"), { recursive: true });
  return home;
}

function homeWithGroup(text) {
  const home = scratchFolder();
  const folder = join(home, "settings");
  mkdirSync(folder);
  writeFileSync(join(folder, "night-group.json"), text);
  const texts = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return { home, texts };
}

test("settings of version 1 open whole", () => {
  const settings = fileSettings(sampleHome());
  expect(loadPlan(settings)).toEqual({
    way: "play",
    tables: 2,
    autoRoll: true,
    host: { ...GROUP, players: ["Ann", "Bo", "Cy", "Zoë"], sets: 2, houseRules: ["wipeout"] },
    play: { ...GROUP, players: ["Ann"], sets: 1 },
  });
  expect(["yahtzee", "bunco", "scorepad"].map((kind) => settings.get(lastSetup(kind)))).toEqual([
    { players: [{ name: "Ann" }, { name: "Pip", bot: "expert" }], rules: "free" },
    { players: [{ name: "Bo" }, { name: "Pip", bot: "medium" }] },
    { players: [{ name: "Cy" }], rules: "forced" },
  ]);
  const others = [PLAYER_NAME, THEME, BUNCO_AUTO_ROLL].map((setting) => settings.get(setting));
  expect(others).toEqual(["Ann", "terminal", true]);
  expect(wasOnAutoRoll(settings, "4da2820bfbc2a9efa169355a")).toBe(true);
});

test("the first release's set-up opens", () => {
  const settings = fileSettings(join(import.meta.dirname, "samples/home-v1"));
  expect(settings.get(lastSetup("yahtzee")).rules).toBe("free");
});

test("changing one part of an earlier release's file keeps its other parts", () => {
  const home = sampleHome();
  fileSettings(home).set(HOSTED_GROUP, GROUP);
  fileSettings(home).set(BUNCO_AUTO_ROLL, false);
  const settings = fileSettings(home);
  expect(loadPlan(settings)).toMatchObject({ tables: 2, host: GROUP, play: { players: ["Ann"] } });
  expect(settings.get(BUNCO_AUTO_ROLL)).toBe(false);
  expect(settings.get(lastSetup("bunco")).players).toHaveLength(2);
});

test.each([
  ["is cut short", '{"version":1,"value":{"players":["Ann","B'],
  ["has no value", '{"version":1,"valeu":{"players":["Ann"]}}'],
  ["has a wrong value", '{"version":1,"value":{"players":"Ann"}}'],
  ["is too large", JSON.stringify({ version: 1, value: GROUP }).padEnd(2 ** 20 + 1)],
])("a file that %s is kept beside the one that replaces it", (_fault, text) => {
  const { home, texts } = homeWithGroup(text);
  expect(fileSettings(home).set(HOSTED_GROUP, { ...GROUP, players: ["Eve"] })).toBe(true);
  expect(fileSettings(home).get(HOSTED_GROUP).players).toEqual(["Eve"]);
  expect(texts()).toContain(text);
});

test.each(['{"version":2}', '{"version":1,"value":{"version":2}}'])(
  "a later release's file, %s, is left as it is",
  (text) => {
    const { home, texts } = homeWithGroup(text);
    expect(fileSettings(home).set(HOSTED_GROUP, GROUP)).toBe(false);
    expect(texts()).toEqual([text]);
  },
);
