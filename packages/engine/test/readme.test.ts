import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const PACKAGE = join(import.meta.dirname, "..");
const readme = readFileSync(join(PACKAGE, "README.md"), "utf8");
const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

it("the README has examples", () => {
  expect(examples.length).toBeGreaterThan(3);
});

it.each(examples.map((code, index) => [index + 1, code]))(
  "README example %i prints what its comments say, using the built package",
  (_number, code) => {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
      cwd: PACKAGE,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
    expect(printed.trimEnd().split("\n")).toEqual(promised);
  },
);
