import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE, scratchFolder } from "./folders.ts";
import { runTool } from "./tools.ts";

await import("../scripts/copy-changelog.js");
const scratch = scratchFolder();
// Building again would rewrite the files that the other tests are reading.
const PACK = ["pack", "--json", "--ignore-scripts", "--pack-destination", scratch];
const [packed] = JSON.parse(runTool("npm", PACK).stdout);
const tarball = join(scratch, packed.filename);
const files: string[] = packed.files.map(({ path }) => path);

const read = (file) => readFileSync(join(PACKAGE, file), "utf8");
const beside = (file, path) => posix.join(posix.dirname(file), path);
const anchorsIn = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each([
  ["publint", ["run", tarball, "--strict"]],
  ["attw", [tarball, "--profile", "esm-only", "--no-definitely-typed"]],
])("%s finds nothing wrong with the tarball", (tool, args) => {
  const { status, stdout, stderr } = runTool(tool, args);
  expect(status, stdout + stderr).toBe(0);
});

it("every link in the tarball's pages leads to a file and a heading in the tarball", () => {
  const links = files
    .filter((file) => file.endsWith(".md"))
    .flatMap((page) =>
      [...read(page).matchAll(/\]\(([^#)]*)#?(.*?)\)/g)].map(([, path, anchor]) => ({
        page,
        target: path ? beside(page, path) : page,
        anchor,
      })),
    );
  expect(links).toContainEqual({ page: "README.md", target: "API.md", anchor: "" });
  const isDead = ({ target, anchor }) =>
    !files.includes(target) || (anchor && !anchorsIn(target).includes(anchor));
  expect(links.filter(isDead)).toEqual([]);
});

it("every built file has a source map whose source is in the tarball", () => {
  const built = files.filter((file) => /^dist\/.*\.(js|ts)$/.test(file));
  expect(built).toContain("dist/index.js");
  const needed = built.flatMap((file) => {
    const map = beside(file, /sourceMappingURL=(.*)/.exec(read(file))[1]);
    return [map, ...JSON.parse(read(map)).sources.map((source) => beside(map, source))];
  });
  expect(needed.filter((file) => !files.includes(file))).toEqual([]);
});

it("exports its package.json", () => {
  expect(createRequire(import.meta.url)("@rattlecup/engine/package.json").name).toBe(packed.name);
});

it("ships the changelog, which begins with the package's version", () => {
  expect(files).toContain("CHANGELOG.md");
  expect(/^## (.*)/m.exec(read("CHANGELOG.md"))[1]).toBe(packed.version);
});
