import { readInvitation } from "@rattlecup/protocol";
import { expect, test } from "vitest";
import { enterRoom, hostRoom } from "../../src/features/online/enter.tsx";
import { KEY, openScreen } from "../support/screen.ts";
import { annsRoom, friendIn } from "./people.ts";
import { startSite } from "./site.ts";

const ROSTER = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const tableOf = (friend, player: number) =>
  friend.game().state.rounds[0].tables.findIndex(({ seats }) => seats.includes(player));

test("the host sets a night up, shares it, rings the bell and enters results", async () => {
  const { server } = await startSite();
  const host = await openScreen(hostRoom(server, { game: "night" }, "Ann"));
  await host.press(KEY.enter, ROSTER.join(", "), KEY.enter);
  await host.press(KEY.escape);
  await host.see("▸ Draw the seats");
  await host.press(KEY.enter);
  const bo = await friendIn(readInvitation(await host.see("Start the night"), server), "bo");
  await host.see("6 guests can still join");
  await host.press(KEY.down.repeat(3), KEY.enter, "Ivy", KEY.enter);
  await host.see("9 people: 3 tables");
  await host.press(KEY.down, KEY.down, KEY.enter, "Beau", KEY.enter);
  await host.see("● Beau");
  await host.press(KEY.down.repeat(6), "x");
  await host.see(/× Cy +not coming/);
  await host.press(KEY.home, KEY.enter);
  await host.see("0 of 2 results in");
  await host.press("r");
  await expect.poll(() => bo.game()?.state.bells).toBe(1);
  await host.press("2");
  await expect.poll(() => bo.game().state.rounds[0].tables[0].winner).toBe(1);
  await host.press("w");
  await host.see("● Beau");
});

test("a late guest picks a free name, finds their seat and reports only their own table", async () => {
  const { ann, address } = await annsRoom("night", { setup: { players: ROSTER } });
  await ann.start();
  await ann.move({ type: "seat", set: 1, round: 1 });
  const guest = await openScreen(enterRoom(address));
  expect(await guest.see("▸ Bo")).not.toContain("Ann");
  await expect(enterRoom(address, "Zed")(guest)).rejects.toThrow("Zed isn't on the list");
  await guest.press(KEY.down, KEY.enter);
  const own = tableOf(ann, ROSTER.indexOf("Cy"));
  await guest.see(`Cy sits at ${["the head table", "table 2"][own]}, with`);
  await ann.move({ type: "bell" });
  await guest.see("Ding, ding, ding!");
  expect(guest.frame()).toContain("1 2 won");
  expect(await guest.press(KEY.down, "1")).not.toContain("1 2 won");
  await guest.press(KEY.down, "2");
  const winners = () => ann.game().state.rounds[0].tables.map(({ winner }) => winner);
  await expect.poll(winners).toEqual([undefined, undefined].with(own, 1));
  expect(await guest.press(KEY.tab)).toContain("The bell has rung.");
  await ann.move({ type: "report", set: 1, round: 1, table: 2 - own, winner: 0 });
  await expect.poll(guest.frame).not.toContain("The bell has rung.");

  await ann.move({ type: "end" });
  await guest.see("Game over");
  await expect
    .poll(async () => (await guest.store.list()).summaries)
    .toMatchObject([{ kind: "night" }]);
});
