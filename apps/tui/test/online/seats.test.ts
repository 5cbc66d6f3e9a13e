import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openMenu } from "../../src/features/menu/menu-screen.tsx";
import { enterRoom } from "../../src/features/online/enter.tsx";
import { rejoin } from "../../src/features/online/rejoin.ts";
import { Tickets } from "../../src/platform/storage/tickets.ts";
import { scratchFolder } from "../support/command.ts";
import { KEY, openScreen } from "../support/screen.ts";
import { bosGame } from "./bos-game.ts";
import { annsRoom } from "./people.ts";

const SAMPLE = join(import.meta.dirname, "samples/home-v1");
const SAMPLE_ROOM = { server: "https://dice.example", code: "KTB4XW" };

function sampleHome() {
  const home = scratchFolder();
  fs.cpSync(SAMPLE, home, { recursive: true });
  const file = join(home, "seats", fs.readdirSync(join(home, "seats"))[0]);
  return { home, file, tickets: new Tickets(home) };
}

test("the seat and the held dice outlast quitting and a restart of the server", async () => {
  const { site, ann, bo, address } = await bosGame();
  await ann.playTurn();
  await bo.see("Press Space to roll.");
  await bo.press(KEY.space);
  await bo.see("Enter score");
  await bo.press("2", "q");
  await bo.ended;

  const menu = await openScreen(openMenu, { home: bo.home });
  await menu.see(`Yahtzee with Ann, room ${address.code}`);
  await menu.press(KEY.enter);
  await menu.see("2 HELD");

  await site.stop();
  await menu.see("Trying again…");
  const { ticket } = menu.tickets.unfinished()[0];
  await expect(rejoin(ticket)(menu)).rejects.toThrow(/^Can't reach .* is kept/);
  await site.restart();
  await menu.press(KEY.space);
  expect(await menu.see("1 roll left")).toContain("2 HELD");
});

test("one data folder holds a seat for each name, in files that only the user can read", async () => {
  const { address } = await annsRoom();
  const { home } = await openScreen(enterRoom(address, "Bo"));
  await (await openScreen(enterRoom(address, "Cy"), { home })).see(/Cy +you/);
  await (await openScreen(enterRoom(address, "bo"), { home })).see(/Bo +you/);
  await (await openScreen(enterRoom(address), { home })).see(/Bo +you/);

  const seats = join(home, "seats");
  const paths = [seats, ...fs.readdirSync(seats).map((name) => join(seats, name))];
  expect(paths).toHaveLength(4);
  // Windows has no such bits: there the access list of the user's own folder keeps others out.
  if (process.platform !== "win32") {
    expect(paths.map((path) => fs.statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600, 0o600, 0o600,
    ]);
  }
});

test("a seat that was taken away meanwhile is hidden, and said to be gone", async () => {
  const { address, ann } = await annsRoom();
  const bo = await openScreen(enterRoom(address, "Bo"));
  await bo.press("q");
  await bo.ended;
  await ann.remove(1);
  await expect(rejoin(bo.tickets.find(address))(bo)).rejects.toThrow("You no longer have a seat");
  expect(bo.tickets.unfinished()).toEqual([]);
});

test("a data folder that can't be written gives a warning, and play goes on", async () => {
  const { address } = await annsRoom();
  const home = scratchFolder();
  fs.writeFileSync(join(home, "seats"), "");
  const bo = await openScreen(enterRoom(address, "Bo"), { home });
  expect(await bo.see(/Bo +you/)).toContain("Your seat can't be remembered.");
});

test("a version 1 seat opens, for its own server only, and is saved back as it was", () => {
  const { tickets, file } = sampleHome();
  const before = fs.readFileSync(file, "utf8");
  const ticket = tickets.find(SAMPLE_ROOM, "ZOË");
  expect(ticket).toMatchObject({ name: "Zoë", seat: 1, holds: { at: 3, held: [0, 4] } });
  expect(tickets.find({ ...SAMPLE_ROOM, server: "https://other.example" })).toBeUndefined();
  fs.rmSync(file);
  tickets.save(ticket);
  expect(fs.readFileSync(file, "utf8")).toBe(before);
});

test.each([
  ["is damaged", '{"version":1,"code":"KT'],
  ["needs a newer Rattlecup", '{"version":2}'],
])("a seat that %s is named as such, and left alone", (fault, text) => {
  const { tickets, file } = sampleHome();
  fs.writeFileSync(file, text);
  tickets.tidy();
  expect(tickets.unfinished()).toEqual([]);
  expect(tickets.problemsWith(SAMPLE_ROOM)).toEqual([`${file}: This remembered seat ${fault}.`]);
  expect(fs.readFileSync(file, "utf8")).toBe(text);
});

test("an old seat is tidied away only if its game is over", () => {
  const { tickets, file } = sampleHome();
  for (const isOver of [false, true]) {
    tickets.save({ ...tickets.find(SAMPLE_ROOM), isOver, endedAt: 1000 });
    tickets.tidy();
    expect(fs.existsSync(file)).toBe(!isOver);
  }
});
