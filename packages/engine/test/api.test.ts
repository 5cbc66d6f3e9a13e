import { join } from "node:path";
import { expect, it } from "vitest";
import { readApi } from "./api-listing.ts";
import { PACKAGE, scratchFolder } from "./folders.ts";
import { runTool } from "./tools.ts";

const HEADING = `# Public API

This page lists everything that each entry of the package exports. A test writes it from the built
package and fails when it drifts. After a deliberate change, \`pnpm exec vitest run api --update\`
rewrites it.
`;

const { entries, declarations } = readApi(scratchFolder());
const exported = [...entries.values()].flat();

it("every type that a public signature names can be imported", () => {
  expect(declarations.has("YahtzeeConfig")).toBe(true);
  expect([...declarations.keys()].filter((name) => !exported.includes(name))).toEqual([]);
});

it("every export has a doc comment", () => {
  expect(exported.filter((name) => !declarations.get(name).startsWith("/**"))).toEqual([]);
});

it("the public API is as API.md lists it", async () => {
  const homeOf = (name) => [...entries.keys()].findLast((key) => entries.get(key).includes(name));
  const sections = [...entries].map(([entry, names]) => {
    const texts = names.map((name) =>
      homeOf(name) === entry
        ? declarations.get(name)
        : `export { ${name} } from "${homeOf(name)}";`,
    );
    return `\n## \`${entry}\`\n\n\`\`\`ts\n${texts.join("\n\n")}\n\`\`\`\n`;
  });
  await expect(HEADING + sections.join("")).toMatchFileSnapshot(join(PACKAGE, "API.md"));
});

it("a strict TypeScript program compiles against the built package", () => {
  const { status, stdout } = runTool("tsc", ["--project", "test/consumer"]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
