import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rattlecup, scratchFolder } from "./support/command.ts";

const LIST = "Ann\nBo\nCy\nZoë O’Hara\n";

test.each([
  ["UTF-8", Buffer.from(LIST)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${LIST}`)],
  ["UTF-16 LE", Buffer.from(`\ufeff${LIST}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${LIST}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(LIST.replace("’", "\u0092"), "latin1")],
])("the command reads a file in %s", (_encoding, bytes) => {
  const home = scratchFolder();
  writeFileSync(join(home, "list.txt"), bytes);
  const { stdout } = rattlecup(["simulate", "night", "--roster", "list.txt", "--json"], { home });
  expect(JSON.parse(stdout).standings.map(({ name }) => name)).toContain("Zoë O’Hara");
});
