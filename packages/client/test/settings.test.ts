import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPlan, loadScores, newNight, saveScores } from "../src/games/night/index.ts";
import { LocalMatch, newGame } from "../src/match/index.ts";
import {
  HOSTED_GROUP,
  KEYBOARD_SHORTCUTS,
  lastSetup,
  PLAYED_GROUP,
  PLAYER_NAME,
  rememberAutoRoll,
  SOUND,
  wasOnAutoRoll,
} from "../src/settings/index.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

const GROUP = HOSTED_GROUP.fallback;
const HEAD = { set: 1, round: 1, table: 1 };

function sampleSettings() {
  const sample = readFileSync(new URL("samples/browser-settings-v1.json", import.meta.url), "utf8");
  const values = Object.entries(JSON.parse(sample)).map(([key, text]) => [
    key.replace("rattlecup:1:", ""),
    JSON.parse(text),
  ]);
  return memorySettings(Object.fromEntries(values)).settings;
}

test("what the site stored as version 1 opens whole", () => {
  const settings = sampleSettings();
  expect(loadPlan(settings)).toEqual({
    way: "play",
    tables: 3,
    autoRoll: false,
    host: { ...GROUP, players: ["Ann", "Bo", "Cy", "Zoë"], sets: 2, houseRules: ["wipeout"] },
    play: { ...GROUP, players: ["Ann"], sets: 1 },
  });
  expect(["yahtzee", "bunco", "scorepad"].map((kind) => settings.get(lastSetup(kind)))).toEqual([
    { players: [{ name: "Ann" }, { name: "Pip", bot: "expert" }], rules: "free" },
    { players: [{ name: "Bo" }, { name: "Pip", bot: "medium" }] },
    { players: [{ name: "Cy" }], rules: "forced" },
  ]);
  const others = [PLAYER_NAME, SOUND, KEYBOARD_SHORTCUTS].map((setting) => settings.get(setting));
  expect(others).toEqual(["Ann", true, false]);
  expect(wasOnAutoRoll(settings, "c947cec985ec2a823d5c54bf")).toBe(true);
});

test("typed scores carry on from version 1, until another round has some", () => {
  const settings = sampleSettings();
  const meta = { id: "c470bf5c490d48644c768e3c" };
  const night = newNight({ players: ["Ann", "Bo", "Cy", "Zoë"], realDice: true }, { meta });
  saveScores(settings, night, { ...HEAD, table: 2 }, ["3", "4"]);
  expect(loadScores(settings, night, HEAD)).toEqual(["17", ""]);
  saveScores(settings, night, { ...HEAD, round: 2 }, ["5", ""]);
  expect(loadScores(settings, night, HEAD)).toEqual(["", ""]);
  expect(loadScores(settings, night, { ...HEAD, round: 2 })).toEqual(["5", ""]);
});

test("a stored group keeps a name that is too long, but not the stand-in for no names", () => {
  const players = ["Ann", "B".repeat(50)];
  const { settings } = memorySettings({
    "night-group": { ...GROUP, players },
    "night-players": { ...GROUP, players: ["You"] },
  });
  expect(settings.get(HOSTED_GROUP).players).toEqual(players);
  expect(settings.get(PLAYED_GROUP).players).toEqual([]);
});

test("a damaged setting is set aside before it is replaced, or else is left", () => {
  const damaged = { ...GROUP, players: ["Ann"], sets: "two" };
  const { settings, store, values } = memorySettings({ "night-group": damaged });
  expect(settings.get(HOSTED_GROUP)).toEqual(GROUP);

  const { setAside } = store;
  store.setAside = () => {
    throw new Error("There is no room for a copy.");
  };
  expect(settings.set(HOSTED_GROUP, GROUP)).toBe(false);
  expect(values).toEqual({ "night-group": damaged });

  store.setAside = setAside;
  expect(settings.set(HOSTED_GROUP, GROUP)).toBe(true);
  expect(values).toMatchObject({ "night-group": GROUP, "night-group.damaged": damaged });
});

test("a value that can't be saved lasts for now, and one that can't be used is refused", () => {
  const { settings, store, values } = memorySettings({ name: "Ann" });
  expect([settings.set(PLAYER_NAME, " "), settings.get(PLAYER_NAME)]).toEqual([false, "Ann"]);
  store.isFull = true;
  expect([settings.set(PLAYER_NAME, "Bo"), settings.get(PLAYER_NAME)]).toEqual([false, "Bo"]);
  store.isFull = false;
  expect([settings.set(PLAYER_NAME, "Cy"), settings.get(PLAYER_NAME)]).toEqual([true, "Cy"]);
  expect(values).toEqual({ name: "Cy" });
});

test("auto-roll is remembered for the latest fifty games that were left on it", () => {
  const { settings } = memorySettings();
  const game = newGame("bunco", { players: ["Ann"] });
  const match = new LocalMatch({ game, store: memoryStore(), autoRoll: true });
  for (let id = 0; id <= 50; id++) rememberAutoRoll(settings, match, `${id}`)();
  const remembered = () => ["0", "1", "50"].map((id) => wasOnAutoRoll(settings, id));
  expect(remembered()).toEqual([false, true, true]);
  rememberAutoRoll(settings, match, "50");
  match.setAutoRoll(false);
  expect(remembered()).toEqual([false, true, false]);
});
