import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

/** The checkout. */
export const ROOT: string = join(import.meta.dirname, "../../..");

/** The text of a file in the checkout. */
export function readFromRoot(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Where a program is. Throws the command that installs it if it is missing. */
export function findProgram(name: string, debianPackage: string = name): string {
  // Debian keeps servers off an ordinary user's PATH.
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), "/usr/sbin"];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`This needs ${name}. Install it with: sudo apt-get install ${debianPackage}`);
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-deploy-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
