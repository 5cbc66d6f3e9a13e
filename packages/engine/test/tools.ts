import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE } from "./folders.ts";

/** Runs npm, or one of the package's own tools, in the engine's folder. */
export function runTool(tool: string, args: readonly string[]): SpawnSyncReturns<string> {
  const command = tool === "npm" ? tool : join("node_modules", ".bin", tool);
  // On Windows each of them is a batch file, which only a shell can start.
  const line = [command, ...args.map((arg) => `"${arg}"`)].join(" ");
  return spawnSync(line, { cwd: PACKAGE, encoding: "utf8", shell: true });
}
