import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { linkToVariant, rememberVariant } from "@rattlecup/client/variants";
import { parseVariant } from "@rattlecup/engine/yahtzee";
import { expect, test } from "vitest";
import { fileSettings } from "../../src/platform/storage/settings.ts";
import { rattlecup, scratchFolder } from "../support/command.ts";
import { GRANS_RULES } from "../support/variants.ts";

function homeWith(variant: object) {
  const home = scratchFolder();
  writeFileSync(join(home, "rules.json"), JSON.stringify(variant));
  return home;
}

const json = (args: string[], home?: string) =>
  JSON.parse(rattlecup([...args, "--json"], { home }).stdout);

test("a variant is a built-in name, a file, a link or a remembered name", () => {
  expect(json(["solve", "--variant", "Yacht"]).expected).toBeCloseTo(166.955068, 3);
  const home = homeWith(GRANS_RULES);
  const variant = rememberVariant(fileSettings(home), parseVariant(GRANS_RULES));
  for (const given of ["rules.json", linkToVariant(variant, "https://example.com"), "gran's rules"])
    expect(json(["solve", "--variant", given], home).expected).toBeCloseTo(219.270524, 3);
});

test("--rules replaces a variant's own only when it is given", () => {
  const home = homeWith(GRANS_RULES);
  const args = [
    "advise",
    "66666",
    "--rolls-left",
    "3",
    "--variant",
    "rules.json",
    "--card",
    "big=80",
  ];
  const bonuses = (...more: string[]) =>
    json([...args, ...more], home).options.flatMap(({ bonus }) => bonus ?? []);
  expect(bonuses()).toEqual(Array(9).fill(50));
  expect(bonuses("--rules", "forced")).toEqual([100]);
});

test("earlier extra Yahtzees count in the expected total", () => {
  const best = (card: string) =>
    json(["advise", "12345", "--rolls-left", "0", "--card", card]).options[0].expected;
  const card = "yahtzee=50,ones=5,twos=10";
  expect(best(`${card},extraYahtzees=2`) - best(card)).toBeCloseTo(200, 3);
});

test("a simulated game holds its variant, and is reviewed on it", () => {
  const home = homeWith(GRANS_RULES);
  const { mean } = json(
    ["simulate", "yahtzee", "--variant", "rules.json", "--games", "1", "--save", "game.json"],
    home,
  );
  const [{ score, par }] = json(["review", "game.json"], home).players;
  expect(score).toBe(mean);
  expect(par).toBeCloseTo(219.270524, 3);
});

test.each([
  ["solve --variant rules.json", 1, /^rules\.json: .*"Run".*"run"/],
  ["solve --variant gone.json", 1, /^Can't read gone\.json/],
  ["solve --variant yatsy", 2, /one of yahtzee, yatzy, .*not "yatsy"/],
  ["solve --variant https://example.com/house-rules#rules=%7B", 2, /cut short/],
  ["advise 12345 --variant yatzy --rolls-left 3", 2, /from 0 to 2/],
  ["host bunco --variant yatzy", 2, /only with `host yahtzee`/],
])("%s is refused", (command, status, sentence) => {
  const home = homeWith({ name: "Ours", lower: [{ id: "long", name: "Run", run: 6, points: 30 }] });
  expect(rattlecup(command.split(" "), { home })).toEqual({
    status,
    stdout: "",
    stderr: expect.stringMatching(sentence),
  });
});
