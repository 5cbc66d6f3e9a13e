import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOSTED_GROUP, PLAYER_NAME } from "@rattlecup/client/settings";
import { expect, onTestFinished, test } from "vitest";
import { open as openHistory } from "../src/features/history/history-screen.tsx";
import { open as openYahtzee } from "../src/games/yahtzee/yahtzee-setup.tsx";
import { fileSettings } from "../src/platform/storage/settings.ts";
import { rattlecup, scratchFolder } from "./support/command.ts";
import { openScreen } from "./support/screen.ts";

const SAMPLE = join(import.meta.dirname, "../../../packages/client/test/samples/backup-v1.jsonl");

function restoredHome() {
  const home = scratchFolder();
  expect(rattlecup(["import", SAMPLE], { home })).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Added 5 games\. Took the Bunco group, .* from the file\.\n$/),
    stderr: "",
  });
  return home;
}

test("everything comes out as it went in", async () => {
  const home = restoredHome();
  const path = rattlecup(["export", "--all"], { home }).stdout.trim();
  const lines = (file) =>
    readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  // The sample's games are of version 1, and come out in the current version.
  const expected = lines(SAMPLE).map((line) =>
    line.entries ? { ...line, version: 3, checksum: expect.any(String) } : line,
  );
  expect(lines(path)).toEqual(expected);
  expect(rattlecup(["import", path], { home }).stdout).toBe("5 games were here already.\n");
  expect(fileSettings(home).get(PLAYER_NAME)).toBe("Ann");
  expect((await openScreen(openYahtzee, { home })).frame()).toMatch(/Ann[\s\S]*Pip/);
});

test("a different group is kept, unless told otherwise", () => {
  const home = scratchFolder();
  const settings = fileSettings(home);
  settings.update(HOSTED_GROUP, (group) => ({ ...group, players: ["Eve"] }));
  expect(rattlecup(["import", SAMPLE], { home }).stdout).toMatch(
    /Kept the Bunco group as it is here: Eve.*\n.*Zoë.*\n.*--replace-settings/,
  );
  expect(settings.get(HOSTED_GROUP).players).toEqual(["Eve"]);
  expect(rattlecup(["import", SAMPLE, "--replace-settings"], { home }).stdout).toContain(
    "It was: Eve",
  );
  expect(settings.get(HOSTED_GROUP).players).toEqual(["Ann", "Bo", "Cy", "Zoë"]);
});

test("a damaged game fails the command on the way out and in, and holds up no other", () => {
  const home = restoredHome();
  writeFileSync(join(home, "games/sample-bunco.jsonl"), "x");
  const { status, stdout, stderr } = rattlecup(["export", "--all", "-o", "-"], { home });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/sample-bunco.*\n.*holds 4 games/)]);
  writeFileSync(join(home, "edited"), stdout.replace("[2,4,1,2,6]", "[6,6,6,6,6]"));
  expect(rattlecup(["import", join(home, "edited")])).toEqual({
    status: 1,
    stdout: expect.stringContaining("Added 3 games."),
    stderr: expect.stringContaining("edited: Game 1 was left out. This game was tampered with"),
  });
});

test("review says that a backup is not one game", () => {
  const { status, stderr } = rattlecup(["review", SAMPLE]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("a backup of many games")]);
});

test("the history's key writes everything, and again only when something has changed", async () => {
  const [before, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  const screen = await openScreen(openHistory, { home: restoredHome() });
  for (const _ of ["once", "twice"]) {
    await screen.press("a");
    await screen.see("Wrote 5 games and your settings");
  }
  expect(readdirSync(folder)).toHaveLength(1);
  screen.settings.set(PLAYER_NAME, "Bo");
  await screen.press("a");
  await expect.poll(() => readdirSync(folder)).toContainEqual(expect.stringMatching(/-2\.jsonl$/));
});

test.each([
  ["night-group", "{", "the Bunco group is damaged"],
  ["practice", '{"version":1,"value":{"version":99}}', "your practice needs a newer Rattlecup"],
  ["variants", '{"version":2,"value":{}}', "your house rules needs a newer Rattlecup"],
])("a backup says that it leaves out %s, which can't be read", (name, text, sentence) => {
  const home = restoredHome();
  const path = join(home, `settings/${name}.json`);
  writeFileSync(path, text);
  const { status, stderr } = rattlecup(["export", "--all"], { home });
  expect([status, stderr]).toEqual([1, expect.stringContaining(sentence)]);
  rattlecup(["import", SAMPLE, "--replace-settings"], { home });
  const kept = readdirSync(join(home, "settings")).filter((file) => file.startsWith(name));
  expect(kept.map((file) => readFileSync(join(home, "settings", file), "utf8"))).toContain(text);
});
