import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** The engine's folder. */
export const PACKAGE = join(import.meta.dirname, "..");

/** An empty folder that is removed after the file's tests. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-engine-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
