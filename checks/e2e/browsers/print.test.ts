import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Site } from "../rooms/site.ts";
import { findProgram, Programs } from "./programs.ts";

// Debian's own Python, because another on PATH wouldn't have its bindings.
const PYTHON = "/usr/bin/python3";
const OPEN_PRINT_VIEW = `
  [...document.querySelectorAll("button")].find((one) => /^Print score/.test(one.innerText))?.click();
  document.querySelector("table") !== null`;

const programs = new Programs();
let site: Site;

beforeAll(async () => {
  try {
    execFileSync(PYTHON, ["-c", "import gi; gi.require_version('WebKit2', '4.1')"]);
  } catch (cause) {
    const command = "sudo apt-get install python3-gi gir1.2-webkit2-4.1";
    throw new Error(`WebKit for Python is missing. Install it with: ${command}`, { cause });
  }
  await programs.startScreen();
  site = await Site.start();
});
afterAll(() => Promise.all([programs.end(), site?.remove()]));

/** The words at the head and at the foot of each score sheet and table card, page by page. */
function printedPages(paper: string, marginMm: number): string[][] {
  const pdftotext = findProgram(["pdftotext"], "poppler-utils");
  const file = join(process.env.E2E_SCREENSHOTS ?? programs.home, `${paper}-${marginMm}.pdf`);
  const script = join(import.meta.dirname, "print.py");
  const args = [script, `${site.url}/night`, OPEN_PRINT_VIEW, paper, String(marginMm), file];
  execFileSync(PYTHON, args, { env: programs.env, stdio: "pipe", timeout: 60_000 });
  const pages = execFileSync(pdftotext, [file, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  return pages.map((page) => (page.match(/Name|Minis|Head table|Table \d|rings/g) ?? []).sort());
}

const FOUR_SHEETS = [...Array(4).fill("Minis"), ...Array(4).fill("Name")];

test.each([
  ["iso_a4", 6],

  ["na_letter", 19],
])(
  "WebKit prints whole score sheets and table cards on %s, with %i mm margins",
  (paper, margin) => {
    expect(printedPages(paper, margin)).toEqual([
      FOUR_SHEETS,
      FOUR_SHEETS,
      FOUR_SHEETS,
      ["Head table", "Table 2", "rings", "rings"],
      ["Table 3", "rings"],
    ]);
  },
);
