import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Bunco, Die, Yahtzee } from "../src/index.ts";
import { PACKAGE } from "./folders.ts";

const read = (page) => readFileSync(join(PACKAGE, page), "utf8");
const pages = ["README.md", ...readdirSync(join(PACKAGE, "docs")).map((name) => `docs/${name}`)];
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/```js\n(.*?)```(?:\n\n```text\n(.*?)\n```)?/gs)].map(
    ([, code, output], index) => [page, index + 1, code, output],
  ),
);

it.each(["README.md", "docs/classes.md", "docs/solver.md", "docs/variants.md"])(
  "%s has examples",
  (page) => {
    expect(examples.map(([page]) => page)).toContain(page);
  },
);

// An example says what it prints in a block of text below it, or else in its comments.
it.each(examples)("%s, example %i, prints what it says", (_page, _number, code, output) => {
  const comments = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
    cwd: PACKAGE,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(printed).toBe(`${output ?? comments.join("\n")}\n`);
});

it.each([Die, Bunco, Yahtzee])("the learners' page has every method of %o", ({ prototype }) => {
  const page = read("docs/classes.md");
  const missing = Object.getOwnPropertyNames(prototype).filter(
    (name) => !page.includes(`\`${name}(`),
  );
  expect(missing).toEqual(["constructor"]);
});
