import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The built command. */
export const COMMAND = join(import.meta.dirname, "../../dist/rattlecup.js");

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the built command to its end, without a terminal. */
export function rattlecup(args: string[], { input = "", home = scratchFolder() } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    cwd: home,
    encoding: "utf8",
    env: { ...process.env, RATTLECUP_HOME: home },
  });
  return { status, stdout, stderr };
}
