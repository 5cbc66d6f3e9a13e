import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBackup, writeBackup } from "@rattlecup/client/backup";
import { newGame } from "@rattlecup/client/match";
import { PLAYER_NAME } from "@rattlecup/client/settings";
import { expect, test } from "vitest";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { sweepHome } from "../src/platform/storage/leftovers.ts";
import { fileSettings } from "../src/platform/storage/settings.ts";
import { COMMAND, scratchFolder } from "./support/command.ts";
import { advance, stock } from "./support/games.ts";

const KILLER = join(import.meta.dirname, "support/kill-at.cjs");
const begun = (id) => advance(newGame("yahtzee", { players: ["Ann"] }, { meta: { id } }), 1);
const datesIn = async (home) =>
  (await new FileStore(home).list()).summaries.map((one) => [one.id, one.startedAt, one.updatedAt]);

test("an import that is killed at any step changes no date, and leaves nothing behind", async () => {
  const [source, old] = [scratchFolder(), begun("extended")];
  await stock(source, begun("added"), advance(old, 2));
  fileSettings(source).set(PLAYER_NAME, "Ann");
  const { text } = await writeBackup(new FileStore(source), fileSettings(source));
  const file = join(source, "backup");
  writeFileSync(file, text);

  let step = 0;
  for (let isKilled = true; isKilled; ) {
    const home = scratchFolder();
    await stock(home, old);
    const env = { ...process.env, RATTLECUP_HOME: home, KILL_AT: String(++step) };
    const args = ["--require", KILLER, COMMAND, "import", file];
    isKilled = spawnSync(process.execPath, args, { env }).status !== 0 && step < 20;
    await readBackup(text.trim().split("\n"), new FileStore(home), fileSettings(home));
    sweepHome(home);
    expect(await datesIn(home), `step ${step}`).toEqual(await datesIn(source));
    expect(readdirSync(home, { recursive: true }).join()).not.toMatch(/\.tmp|coming/);
  }
  expect(step).toBe(10);
});
