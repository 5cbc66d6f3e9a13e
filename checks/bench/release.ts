import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./measure.ts";

/** Builds the `rattlecup` command of an earlier commit, unless an earlier run has, and returns its path. */
export function commandAt(commit: string): string {
  const folder = join(tmpdir(), `rattlecup-${commit}`);
  const command = join(folder, "apps/tui/dist/rattlecup.js");
  if (existsSync(command)) return command;
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, "source.tar");
  execFileSync("git", ["archive", "--output", archive, commit], { cwd: ROOT });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  execFileSync(process.execPath, ["scripts/run.js", "start", "--version"], { cwd: folder });
  return command;
}
