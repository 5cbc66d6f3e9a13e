import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { openGame } from "@rattlecup/client/storage";
import { expect, test } from "vitest";
import { FileStore } from "../src/platform/storage/file-store.ts";
import { COMMAND } from "../test/support/command.ts";
import { openTerminal } from "./tmux.ts";

/** Yahtzee under a limit on the size of files, which stands in for a full disk. */
async function playWithin(bytes: number | "unlimited") {
  if (spawnSync("prlimit", ["--version"]).error) {
    throw new Error("Install prlimit: sudo apt-get install util-linux");
  }
  const terminal = openTerminal();
  const game = `'${process.execPath}' '${COMMAND}' yahtzee`;
  await terminal.shell(`prlimit --fsize=${bytes}: ${game}; echo "status $?"`);
  await terminal.see("3 rolls left");
  const pid = terminal.programId();
  const store = new FileStore(terminal.home);
  return {
    terminal,
    store,
    limitTo: (size: number | "unlimited") =>
      execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]),
    storedMoves: async () => (await openGame(store, store.ids()[0] ?? "none"))?.game.length,
  };
}

test.each([
  ["q", (terminal) => terminal.press("q")],
  ["Ctrl-C", (terminal) => terminal.press("C-c")],
  ["SIGTERM", (terminal) => terminal.signal("SIGTERM")],
])("a game begun on a full disk is saved at %s, once there is room", async (_way, quit) => {
  const { terminal, limitTo, storedMoves } = await playWithin(0);
  terminal.press("Space");
  await terminal.see("2 rolls left");
  limitTo("unlimited");
  quit(terminal);
  expect(await terminal.see(/status \d/)).not.toContain("could not be saved");
  expect(await storedMoves()).toBe(1);
});

test("it is saved when the terminal's window is closed", async () => {
  const { terminal, limitTo, storedMoves } = await playWithin(0);
  terminal.press("Space");
  await terminal.see("2 rolls left");
  limitTo("unlimited");
  terminal.tmux("new-window", "-k", "-t", "0", "cat");
  await expect.poll(storedMoves).toBe(1);
});

test("moves that were half written are saved, even after leaving for the menu", async () => {
  const { terminal, store, limitTo, storedMoves } = await playWithin("unlimited");
  terminal.press("Space");
  await terminal.see("2 rolls left");
  limitTo(statSync(store.pathOf(store.ids()[0])).size + 20);
  terminal.press("Enter", "Space");
  await terminal.see("isn't being saved");
  terminal.press("Escape");
  await terminal.see("History");
  limitTo("unlimited");
  terminal.press("q");
  expect(await terminal.see("status 0")).not.toContain("could not be saved");
  expect(await storedMoves()).toBe(3);
});

test.each([["q"], ["C-c"], ["Escape", "q"]])(
  "held dice that a full disk had no room for are pointed out at %s",
  async (...keys) => {
    const { terminal, limitTo } = await playWithin("unlimited");
    terminal.press("Space");
    await terminal.see("2 rolls left");
    limitTo(0);
    terminal.press("1");
    await terminal.see("isn't being saved");
    terminal.press(...keys.slice(0, 1));
    if (keys.length > 1) await terminal.see("History").then(() => terminal.press("q"));
    expect(await terminal.see("status 0")).toMatch(/^1 game could not be saved\. The data folder/m);
  },
);
