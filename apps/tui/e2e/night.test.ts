import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { THIRTEEN } from "../test/night/nights.ts";
import { openTerminal } from "./tmux.ts";

test("a night of 13 people and two sets, without colour, through a kill -9, to its CSV", async () => {
  const terminal = openTerminal({ env: { NO_COLOR: "1" } });
  writeFileSync(join(terminal.home, "group.csv"), `\ufeffName\r\n${THIRTEEN.join("\r\n")}\r\n`);
  await terminal.run("night", "--roster", "group.csv", "--sets", "2");
  await terminal.see("13 people: 4 tables, with 3 ghosts.");
  terminal.press("Enter");
  await terminal.see("Set 1, round 1");
  terminal.type(`${"1212\r".repeat(6)}1b1`);
  const [marked] = /\w+ ★/.exec(await terminal.see(/Set 2, round 1[\s\S]*★/));
  expect(terminal.screen({ colors: true })).not.toContain("\u001b");

  terminal.signal("SIGKILL");
  await terminal.see("status 137");
  terminal.type("stty sane; clear\n");
  await terminal.run("resume");
  expect(await terminal.see("Waiting for tables 2, 3 and 4")).toContain(marked);
  terminal.type("r");
  await terminal.see("Ding, ding, ding!");
  await expect.poll(() => terminal.ask("#{window_bell_flag}")).toBe("1");
  terminal.type(`121\r${"2121\r".repeat(5)}e`);
  expect(await terminal.see("Saved as")).toContain("Game over");

  const file = readdirSync(terminal.home).find((name) => name.startsWith("rattlecup-night"));
  const [, ...rows] = readFileSync(join(terminal.home, file), "utf8").trim().split("\r\n");
  const cells = rows.map((row) => row.split(","));
  expect(cells.map(([, , wins, losses]) => +wins + +losses)).toEqual(Array(13).fill(12));
  expect(cells.filter((row) => row[4] === "1").map(([, name]) => name)).toEqual([
    `"${marked.replace(" ★", "")}"`,
  ]);
});
