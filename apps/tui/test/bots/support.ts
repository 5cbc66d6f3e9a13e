import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMAND, scratchFolder } from "../support/command.ts";

/** The built script that runs a module. */
export const host = pathToFileURL(join(COMMAND, "../bot-host.js"));

/** The source of a function that rolls once and fills the first box on offer. */
export const FIRST_BOX = `(({ dice, options }) =>
  dice.length ? { type: "score", category: options[0].category } : { type: "roll", keep: [] })`;

/** Writes a bot's file, and gives its path. */
export function botFile(source: string, name = "mine.mjs") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, source);
  return path;
}

/** A bot that is a Node program with this source. */
export function program(source: string) {
  return `exec:"${process.execPath}" "${botFile(source, "mine.cjs")}"`;
}

/** Whether a process runs. One that has ended but that nobody has waited for does not. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
