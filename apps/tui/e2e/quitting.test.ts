import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { botFile, FIRST_BOX, isRunning } from "../test/bots/support.ts";
import { openTerminal } from "./tmux.ts";

test("the daily game's share line stays on the screen, if it was on show", async () => {
  const terminal = openTerminal();
  await terminal.run("daily");
  await terminal.see("3 rolls left");
  terminal.type(" \r".repeat(13));
  await terminal.see("The expert scored");
  terminal.press("Escape");
  await terminal.see("History");
  terminal.press("q");
  expect(await terminal.see("status 0")).not.toContain("Rattlecup daily");

  await terminal.run("daily");
  await terminal.see("The expert scored");
  terminal.press("q");
  await terminal.see(/^🎲 Rattlecup daily \d{4}-.*\nstatus 0/m);
});

test("a game that could not be saved is pointed out", async () => {
  const terminal = openTerminal();
  writeFileSync(join(terminal.home, "games"), "in the way");
  await terminal.run("yahtzee");
  await terminal.see("isn't being saved");
  terminal.press("Space", "q");
  expect(await terminal.see("status 0")).toMatch(/^1 game could not be saved\. The data folder/m);
});

test("a game that is deleted elsewhere stays deleted, through more moves and quitting", async () => {
  const terminal = openTerminal();
  const other = openTerminal({ home: terminal.home });
  await terminal.run("yahtzee");
  await terminal.see("3 rolls left");
  terminal.press("Space");
  await terminal.see("2 rolls left");
  await other.run("delete", "--all");
  await other.see("Delete 1 game?");
  other.press("y", "Enter");
  await other.see(/Deleted 1 game\.\nstatus 0/);
  terminal.press("1", "Space", "Enter");
  await terminal.see(/Round 2 of[\s\S]*This game was deleted/);
  terminal.press("Space", "q");
  expect(await terminal.see("status 0")).not.toContain("could not be saved");
  expect(readdirSync(join(terminal.home, "games"))).toEqual([]);
});

test.each(["q", "SIGHUP"])("after %s, nothing that a bot started is left", async (ending) => {
  const terminal = openTerminal();
  const bot = botFile(`import { execSync } from "node:child_process";
    execSync("sleep 60 & echo $! > pid", { stdio: "ignore" });
    export default ${FIRST_BOX}`);
  await terminal.run("yahtzee", "--computers", bot);
  await terminal.see("3 rolls left");
  terminal.press("Space", "Enter", "s");
  await terminal.see("mine scored");
  const pid = Number(readFileSync(join(terminal.home, "pid"), "utf8"));
  expect(isRunning(pid)).toBe(true);
  if (ending === "q") terminal.press("q");
  else terminal.signal("SIGHUP");
  await expect.poll(() => isRunning(pid)).toBe(false);
});
