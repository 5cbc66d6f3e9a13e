import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createAtomically, writeSmallFile } from "../src/platform/storage/disk.ts";
import { retryIfLocked } from "../src/platform/storage/retry.ts";
import { scratchFolder } from "./support/command.ts";

/** An operation that fails with each code in turn, and then works. */
function failing(...codes: string[]): () => string {
  return () => {
    const code = codes.shift();
    if (code) throw Object.assign(new Error(code), { code });
    return "done";
  };
}

describe("a file that another program holds", () => {
  test("is tried again on Windows", () => {
    expect(retryIfLocked(failing("EPERM", "EBUSY", "EACCES"), "win32")).toBe("done");
  });

  test("is given up on in the end", () => {
    const alwaysBusy = () => failing("EBUSY")();
    expect(() => retryIfLocked(alwaysBusy, "win32")).toThrow("EBUSY");
  });

  test.each([
    ["ENOSPC", "win32"],
    ["EPERM", "darwin"],
  ] as const)("is not what %s means on %s", (code, platform) => {
    expect(() => retryIfLocked(failing(code), platform)).toThrow(code);
  });
});

test("a new file gets its folders, never replaces another, and leaves no draft", () => {
  const folder = join(scratchFolder(), "new", "games");
  const path = join(folder, "g.jsonl");
  expect([createAtomically(path, "first"), createAtomically(path, "second")]).toEqual([
    true,
    false,
  ]);
  expect([fs.readFileSync(path, "utf8"), fs.readdirSync(folder)]).toEqual(["first", ["g.jsonl"]]);
});

test("a file that can't be replaced leaves no draft", () => {
  const home = scratchFolder();
  fs.mkdirSync(join(home, "taken"));
  expect(() => writeSmallFile(join(home, "taken"), "text")).toThrow("rename");
  expect(fs.readdirSync(home)).toEqual(["taken"]);
});
