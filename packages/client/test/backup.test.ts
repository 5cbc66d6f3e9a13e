import { readFileSync } from "node:fs";
import { loadGame, saveGame, seededDice } from "@rattlecup/engine";
import { VARIANTS } from "@rattlecup/engine/yahtzee";
import { expect, it } from "vitest";
import { describeRestored, openFile, readBackup, writeBackup } from "../src/backup/index.ts";
import { NEW_GROUP } from "../src/games/night/setup/group.ts";
import { newGame } from "../src/match/new-game.ts";
import { HOSTED_GROUP } from "../src/settings/index.ts";
import { importGame } from "../src/storage/files.ts";
import { memorySettings } from "./memory-settings.ts";
import { memoryStore } from "./memory-store.ts";

const SAMPLE = readFileSync(new URL("samples/backup-v1.jsonl", import.meta.url), "utf8");
const LINES = SAMPLE.trimEnd().split("\n");
/** The same games as they are saved today. */
const RESAVED = SAMPLE.replace(/^\{"format":"rattlecup",.*\n/gm, (line) =>
  saveGame(loadGame(line)),
);
const MEGABYTE = 2 ** 20;

function device(values = {}) {
  return { ...memorySettings(values), store: memoryStore() };
}

/** In pieces of an odd size, which split lines and characters. */
async function* chunksOf(contents) {
  const bytes = Buffer.from(contents);
  for (let at = 0; at < bytes.length; at += 1001) yield bytes.subarray(at, at + 1001);
}

async function restore(contents, { store, settings } = device()) {
  return readBackup((await openFile(chunksOf(contents))).lines, store, settings);
}

const withLine = (index, text) => LINES.with(index, text).join("\n");

it.each([
  ["as it is", SAMPLE],
  ["with a mark, CRLF and blank lines", `\ufeff\r\n${SAMPLE.replaceAll("\n", "\r\n \r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
  ["in long UTF-16", Buffer.from(`\ufeff${SAMPLE.replace("\n", "\n".repeat(40_000))}`, "utf16le")],
  ["in Windows-1252", Buffer.from(SAMPLE, "latin1")],
  ["in long Windows-1252", Buffer.from(SAMPLE.replace("\n", "\n".repeat(80_000)), "latin1")],
])("reads version 1 %s, and writes the same games again", async (_how, contents) => {
  const here = device();
  expect(await restore(contents, here)).toMatchObject({ games: { added: 5 }, problems: [] });
  expect(await writeBackup(here.store, here.settings)).toEqual({
    text: RESAVED,
    games: 5,
    problems: [],
  });
});

it("keeps an online game's seat, its times and the points lost", async () => {
  const here = device();
  await restore(SAMPLE, here);
  const online = (await here.store.list()).summaries.find(({ dice }) => dice === "fair");
  expect(online).toMatchObject({ seat: 0, updatedAt: 1_790_000_000_000 });
  expect(online.players[0].lost).toBe(12.5);
});

it("changes nothing the second time", async () => {
  const here = device();
  await restore(SAMPLE, here);
  const again = await restore(SAMPLE, here);
  expect([describeRestored(again), again.differences]).toEqual(["5 games were here already.", []]);
  expect((await writeBackup(here.store, here.settings)).text).toBe(RESAVED);
});

it("extends a game, and keeps one that went another way beside it", async () => {
  const [here, there] = [device(), device()];
  const rolled = () =>
    newGame("yahtzee", { players: ["Ann"] }, { dice: seededDice("a") }).after({
      type: "roll",
      keep: [],
    });
  const [behind, parted] = [rolled(), rolled()];
  const score = (game, category) => game.after({ type: "score", category });
  for (const game of [behind, score(parted, "ones")]) await importGame(here.store, game);
  for (const game of [behind, parted]) await importGame(there.store, score(game, "twos"));
  const { text } = await writeBackup(there.store, there.settings);
  expect(describeRestored(await restore(text, here))).toBe(
    "Added 1 game. 1 of them went another way on this device, so both ways are kept. Brought 1 game up to date.",
  );
  expect(here.store.games.size).toBe(3);
});

it("replaces a different group only when told to, and can put it back", async () => {
  const mine = { ...NEW_GROUP, players: ["Eve", "Flo"] };
  const here = device({ "night-group": mine });
  const [difference, ...others] = (await restore(SAMPLE, here)).differences;
  expect([difference.here, others]).toEqual([expect.stringContaining("Eve and Flo"), []]);
  expect(here.values["night-group"]).toEqual(mine);
  difference.choose("inFile");
  expect(here.values["night-group"].players).toEqual(["Ann", "Bo", "Cy", "Zoë"]);
  difference.choose("here");
  expect(here.values["night-group"]).toEqual(mine);
});

it.each([
  [
    "a game that was edited",
    withLine(3, LINES[3].replace('"Ann"', '"Al"')),
    4,
    "Game 1 was left out. This game was tampered",
  ],
  [
    "a game that is torn",
    withLine(5, LINES[5].slice(0, 90)),
    4,
    "Game 2 was left out. This game is damaged",
  ],
  ["a game's times", withLine(2, '{"about":7}'), 5, "A line before game 1 is damaged."],
  [
    "deeply nested settings",
    withLine(1, `{"settings":{"x":${"[".repeat(2 ** 20)}${"]".repeat(2 ** 20)}}}`),
    5,
    "A line before game 1",
  ],
  [
    "a group of no sets",
    withLine(1, LINES[1].replace('"sets":2', '"sets":0')),
    5,
    "copy of the Bunco group is damaged",
  ],
  ["a file cut short", LINES.slice(0, 6).join("\n"), 2, "it lacks 3 of its 5 games"],
])("names %s, and takes the rest", async (_what, text, added, problem) => {
  const { games, problems } = await restore(text);
  expect([games.added, problems]).toEqual([added, [expect.stringContaining(problem)]]);
});

it("reads the accents before a cut that falls inside a letter", async () => {
  const here = device();
  const { games } = await restore(Buffer.from(`${SAMPLE}{"name":"ë`).subarray(0, -1), here);
  expect([games.added, here.values["night-group"].players.at(-1)]).toEqual([5, "Zoë"]);
});

it("lets no name in a file steer a terminal", async () => {
  const here = device({ "night-group": { ...NEW_GROUP, players: ["Eve"] } });
  const text = withLine(1, LINES[1].replace("Zoë", "\\u001b[2J"));
  const [{ inFile }] = (await restore(text, here)).differences;
  expect(inFile).toContain("Ann, Bo, Cy and �[2J");
});

it("takes a setting in place of a damaged one or an untouched form, but not of a switch", async () => {
  const here = device({ "night-group": NEW_GROUP, "yahtzee-setup": "?", sound: false });
  const { taken, differences } = await restore(SAMPLE, here);
  expect(taken).toEqual(expect.arrayContaining(["the Bunco group", "the Yahtzee set-up"]));
  expect(differences).toMatchObject([{ title: "the sound setting", here: "off", inFile: "on" }]);
  expect(here.values["yahtzee-setup.damaged"]).toBe("?");
});

it("gives up on a file that is mostly rubbish, and when the store is full", async () => {
  const { problems } = await restore(`${LINES[0]}\n${"x\n".repeat(5000)}`);
  expect([problems.length, problems[0]]).toEqual([1001, expect.stringContaining("Too much")]);
  const full = device();
  full.store.failure = "It is full.";
  expect((await restore(SAMPLE, full)).problems).toEqual([
    "It is full. The rest of the file was not read.",
  ]);
});

it("refuses a newer file before it changes anything", async () => {
  const here = device();
  await expect(restore(SAMPLE.replace('"version":1', '"version":2'), here)).rejects.toThrow(
    "too new",
  );
  expect([here.store.games.size, here.values]).toEqual([0, {}]);
});

it("stops reading a file that is too large", async () => {
  let read = 0;
  async function* endless() {
    yield Buffer.from(`${LINES[0]}\n`);
    for (const brackets = Buffer.alloc(MEGABYTE, "["); ; read++) yield brackets;
  }
  await expect(openFile(endless(), 257 * MEGABYTE)).rejects.toThrow("too large: over 256 MB");
  expect(read).toBe(0);
  await expect(openFile(endless())).rejects.toThrow("too large: over 256 MB");
  expect(read).toBe(255);
});

it("tells a single game from a backup, whatever its players are called", async () => {
  const text = saveGame(newGame("bunco", { players: ['"format":"rattlecup-backup"'] }));
  expect(await openFile(chunksOf(text))).toEqual({ kind: "other", text });
});

it("names a stored game that can't be read, and writes the others", async () => {
  const here = device();
  await restore(SAMPLE, here);
  const [[id, { entries }]] = here.store.games;
  entries.push({ move: "nonsense" });
  const { games, problems } = await writeBackup(here.store, here.settings);
  expect([games, problems]).toEqual([4, [expect.stringContaining(id)]]);
});

it("says so when a file's house rules would be too many, and keeps the device's", async () => {
  const withRules = (first, length) => {
    const variants = Array.from({ length }, (_, index) => ({
      ...VARIANTS.yacht,
      name: `Rules ${first + index}`,
      bonus: { at: 63, points: 1 + first + index },
    }));
    return device({ variants: { version: 1, variants } });
  };
  const [here, there] = [withRules(0, 99), withRules(99, 3)];
  const { problems } = await restore((await writeBackup(there.store, there.settings)).text, here);
  expect(problems).toEqual([expect.stringMatching(/only 100 sets\. Delete 2 of yours/)]);
  expect(here.values.variants.variants).toHaveLength(99);
});

it("carries a change that the device had no room for", async () => {
  const { settings, store } = memorySettings();
  store.isFull = true;
  settings.set(HOSTED_GROUP, { ...NEW_GROUP, players: ["Wilhelmina"] });
  expect((await writeBackup(memoryStore(), settings)).text).toContain("Wilhelmina");
});
