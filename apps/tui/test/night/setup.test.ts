import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newNight } from "@rattlecup/client/games/night";
import { expect, test } from "vitest";
import { openMenu } from "../../src/features/menu/menu-screen.tsx";
import { open, openSetup } from "../../src/games/night/setup/night-setup.tsx";
import { rattlecup, scratchFolder } from "../support/command.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { HUNDRED, hosted, openNight } from "./nights.ts";

const LISTS = join(import.meta.dirname, "../../../../packages/client/test/games/night/lists");
const { enter, down, up, right, end, paste } = KEY;

test("names are typed and pasted, and remembered with the house rules", async () => {
  const screen = await openScreen(openMenu);
  await screen.press(down, down, enter);
  await screen.see("▸ + Type or paste names");
  expect(await screen.press(enter, "?quinn\r\r", "Bunco Betty\r")).toContain("2 people.");
  const list = "Name,Email\r\nZoë,z@example.org\r\nAl,a@example.org\r\n";
  expect(await screen.press(paste(list))).toContain("Left unticked: 1 line");
  await screen.press("Di, Ed", KEY.escape);
  await screen.see("▸ Draw the seats");
  await screen.press(down, down, right, down, right, down, enter, up.repeat(4), enter);
  await screen.see("Roll for 1s");

  const next = await openScreen(open, { home: screen.home });
  expect(next.frame()).toContain("?quinn, Bunco Betty, Zoë, Al, Di, Ed");
  expect(next.frame()).toMatch(/6 people: 2 tables[\s\S]*‹ 1 ›[\s\S]*‹ Drop ›.*\n.*‹ On ›/);
});

test("two people with one name are pointed out until one is renamed", async () => {
  const screen = await openScreen(open);
  const frame = await screen.press(paste("Ann, Bo, Cy, Di, ann"));
  expect(frame).toContain('More than one person is called "Ann"');
  expect(frame.match(/! More than one/g)).toHaveLength(2);
  expect(await screen.press(enter)).toContain("add an initial");
  expect(await screen.press(end, enter, "Ann B", enter)).not.toContain("add an initial");
  expect(await screen.press("x")).toContain("4 people: 1 table.");
  expect(await screen.press(KEY.space)).toMatch(/3 people[\s\S]*\[ ] Di/);
  expect(await screen.press(up.repeat(4), enter)).toContain("0 people.");
  expect(await screen.press(enter)).toContain("4 people: 1 table.");
});

test("a file is loaded as a terminal drops it, and an ambiguous one gets a question", async () => {
  const screen = await openScreen(open);
  const path = join(screen.home, "our group.csv");
  const dropped = process.platform === "win32" ? `"${path}"` : path.replaceAll(" ", "\\ ");
  await screen.press(down, enter, dropped, enter);
  await screen.see("no such file");
  writeFileSync(path, Buffer.from("\ufeffAnn;Lee\r\nBo;Ng\r\nCy;Ray\r\nZoë;Oh\r\n", "utf16le"));
  await screen.press(enter);
  await screen.see("Which column holds the names?");
  expect(await screen.press(enter)).toContain("Ann Lee, Bo Ng, Cy Ray, Zoë Oh");
});

test("a hundred names fit; one more, or a bad one, is pointed out", async () => {
  const screen = await openScreen(open);
  expect(await screen.press(enter, paste(HUNDRED.join(", ")))).toContain("100 people: 25 tables.");
  expect(await screen.press("Ann", enter)).toContain("101 people. A night takes at most 100.");
  expect(await screen.press(paste("Bo\nC\u0007y\n"))).toContain("control character");
  await screen.press(KEY.escape);
  await screen.see("Draw the seats");
  expect(await screen.press(end, "x", "x", "x")).toContain("100 people: 25 tables.");
});

test("someone who said no is listed with the reason, and next month only needs a tick", async () => {
  const screen = await openScreen(open);
  await screen.press(down, enter, join(LISTS, "regrets.xlsx"), enter);
  expect(await screen.see("4 people: 1 table.")).toContain("Read from the sheet");
  expect(await screen.press(end)).toMatch(/\[ ] Ed Ford +Attending: No/);
  const next = await openScreen(open, { home: screen.home });
  expect(next.frame()).not.toContain("Timestamp");
  expect(await next.press(end, KEY.space)).toMatch(/5 people[\s\S]*\[✓] Ed Ford/);
});

test("on the command line, an unclear list is refused until --column says which", () => {
  const simulate = (file, ...flags) =>
    rattlecup(["simulate", "night", "--roster", join(LISTS, file), "--json", ...flags]);
  const refused = simulate("no-names.csv");
  expect([refused.status, refused.stdout]).toEqual([1, ""]);
  expect(refused.stderr).toMatch(
    /--column.*"Timestamp".*"Email Address".*3 for "What will you bring\?"/,
  );
  expect(simulate("no-names.csv", "--column", "what will you bring?").stdout).toContain("Cookies");
  expect(simulate("regrets.csv", "--column", "9").stderr).toContain('no column "9"');
  const { stdout, stderr } = simulate("regrets.xlsx", "--column", "2");
  expect(JSON.parse(stdout).standings).toHaveLength(4);
  expect(stderr).toContain('"Ed Ford" (Attending: No)');
});

test("answers that are not plain are asked about, and a pasted sheet replaces last month's", async () => {
  const screen = await openScreen(open);
  await screen.press(paste("Una, Vi, Wyn, Xia"));
  const sheet = paste(readFileSync(join(LISTS, "maybe-and-guest.csv"), "utf8"));
  expect(await screen.press(sheet)).toMatch(/\[✓] Yes +Ann Lee, Bea[\s\S]*\[ ] Maybe +Dee Park/);
  expect(await screen.press(KEY.escape)).toContain("Una, Vi, Wyn, Xia");
  await screen.press(sheet);
  await screen.press(down.repeat(3), KEY.space, up.repeat(3));
  expect(await screen.press(enter)).toMatch(/6 people[\s\S]*The list has 1 plus-one/);
  expect(await screen.press(end)).toMatch(/\[ ] Tina Cruz +Plus-one of Bea Cruz[\s\S]*\[ ] Xia/);
  await screen.press(up);
  expect(await screen.press(KEY.space)).toContain("▸ [✓] Wyn");
});

test("on the command line, undecided answers are refused until --coming says which", () => {
  const simulate = (file, ...coming) =>
    rattlecup([
      "simulate",
      "night",
      "--roster",
      join(LISTS, file),
      "--json",
      ...coming.flatMap((answer) => ["--coming", answer]),
    ]);
  const seated = (...args) =>
    JSON.parse(simulate(...args).stdout)
      .standings.map(({ name }) => name)
      .sort()
      .join();
  const refused = simulate("approval-status.csv");
  expect([refused.status, refused.stdout]).toEqual([1, ""]);
  expect(refused.stderr).toMatch(/"declined", "waitlist".*--coming approval_status=approved\./);
  expect(seated("approval-status.csv", "approval_status=Approved")).toBe(
    "Ada Finch,Bea Stone,Cleo Marsh,Dot Reyes",
  );
  expect(seated("answers-as-sections.txt", "coming", "maybe")).toBe("Ann,Bea,Carol,Eve,Hope");
  expect(seated("a-column-for-each-answer.csv", "Yes=x", "Maybe=x")).toBe(
    "Ann Lee,Carol King,Dee Park,Eve Stone",
  );
  expect(seated("two-slots.csv", "all")).toBe("Ann Lee,Bo Chen,Cy Diaz,Di Evans");
  expect(simulate("regrets.csv", "Attending=Yse").stderr).toContain("Nobody gave an answer");
});

test("--coming all seats no heading, unless it is called a person", () => {
  const file = join(scratchFolder(), "list.txt");
  writeFileSync(file, "Going (2)\nAnn\nBo\nSubs:\nDi (2)\nCy\nEve");
  const simulate = (...more) =>
    rattlecup(["simulate", "night", "--json", "--roster", file, "--coming", "all", ...more]);
  const everyone = simulate();
  expect(JSON.parse(everyone.stdout).standings).toHaveLength(4);
  expect(everyone.stderr).toContain('"Di" (A title or a person?)');
  expect(JSON.parse(simulate("--coming", "Di (2) is a person").stdout).standings).toHaveLength(5);
});

test("playing needs no names: computers fill the tables", async () => {
  const screen = await openScreen(openSetup({ way: "play" }));
  expect(screen.frame()).toContain("1 person and 11 computer players.");
  await screen.press(enter);
  expect(await screen.see("Other tables")).toContain("You");
});

test("the first release's group and marks still open, and a damaged group is passed over", async () => {
  const home = scratchFolder();
  cpSync(join(import.meta.dirname, "samples/home-v1"), home, { recursive: true });
  const { frame } = await openScreen(open, { home });
  expect(frame()).toMatch(/‹ 2 ›[\s\S]*‹ Drop ›.*\n.*‹ On ›[\s\S]*Ann, Bo, Cy, Zoë/);
  const game = newNight(hosted(["Ann", "Bo", "Cy", "Zoë"]).header.config, {
    meta: { id: "sample" },
  });
  const night = await openNight(game, { home });
  await night.see("Zoë ★2");
  expect((await night.stored()).state.sheets[3].buncos).toBe(2);

  const damaged = scratchFolder();
  mkdirSync(join(damaged, "settings"));
  writeFileSync(join(damaged, "settings/night.json"), '{"version":1,"value":{"way":"host"}}');
  expect((await openScreen(open, { home: damaged })).frame()).toContain("0 people.");
});

test.each([
  [["--roster", "missing.txt"], 1, "Can't read missing.txt: no such file or directory."],
  [["--roster", "empty.txt"], 1, "empty.txt: There are no names in it."],
  [["--coming", "yes"], 2, "--coming goes with --roster."],
  [["--sets", "5"], 2, '--sets must be a whole number from 1 to 4, not "5".'],
])("`night %s` fails with one sentence", (flags, status, sentence) => {
  const home = scratchFolder();
  writeFileSync(join(home, "empty.txt"), "\n");
  expect(rattlecup(["night", ...flags], { home })).toEqual({
    status,
    stdout: "",
    stderr: `${sentence}\n`,
  });
});
