import { lobbyListOf } from "@rattlecup/client/games/night";
import { createRoom } from "@rattlecup/client/online";
import { HOSTED_GROUP } from "@rattlecup/client/settings";
import { rosterOf } from "@rattlecup/protocol";
import { expect, test } from "vitest";
import { memorySettings } from "../../client/test/memory-settings.ts";
import { eventually } from "./support/api.ts";
import { connect, SITE, startNetwork } from "./support/clients.ts";

const FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"];

/** A shared night's lobby, whose host remembers the same people as her group. */
async function openLobby(players = FIVE) {
  await startNetwork();
  const { settings } = memorySettings();
  settings.update(HOSTED_GROUP, (group) => ({ ...group, players }));
  const ticket = await createRoom(SITE, { game: "night", name: "Host", setup: { players } });
  const host = await connect({ ticket });
  const list = () => lobbyListOf(host, host.getView().room, settings);
  return { host, ticket, list, group: () => settings.get(HOSTED_GROUP) };
}

test("changes made faster than the room answers all count, and come before the start", async () => {
  const { host, list, group } = await openLobby();
  const { add, remove, rename } = list();
  const changes = [add(" Flo "), remove("Ann"), remove("Bo"), rename("Cy", "Cyd"), host.start()];
  expect(await Promise.all(changes)).toEqual(changes.map(() => true));
  const coming = ["Cyd", "Di", "Ed", "Flo"];
  expect(rosterOf(host.getView().room)).toEqual(coming);
  expect(group()).toMatchObject({ players: coming, others: ["Ann", "Bo"] });
});

test("a change made from an older list is refused, so another device's change stays", async () => {
  const { host, ticket } = await openLobby();
  const second = await connect({ ticket });
  const add = (client, name) => client.changeRoster((names) => [...names, name]);
  const taken = await Promise.all([add(host, "Flo"), add(second, "Gus")]);
  expect(taken.toSorted()).toEqual([false, true]);
  const winner = taken[0] ? "Flo" : "Gus";
  await eventually(() => expect(rosterOf(host.getView().room)).toEqual([...FIVE, winner]));
});

test("someone who is removed loses her phone's seat, and can be put back", async () => {
  const { host, list } = await openLobby();
  const [ann, bo] = [await connect(host.address), await connect(host.address)];
  await ann.join("Ann");
  await bo.join("Bo");
  await list().remove("Ann");
  expect(host.getView().room.seats.map(({ name }) => name)).toEqual(["Host", "Bo"]);
  expect(list().people[0]).toEqual({ name: "Ann", isComing: false });
  await eventually(() => expect(ann.getView().me).toBeUndefined());
  await list().add("Ann");
  expect(await ann.join("Ann")).toBe(true);
});

test("a change that can't be made says why, and leaves the list and the group alone", async () => {
  const { host, list, group } = await openLobby(FIVE.slice(1));
  const before = group();
  expect(() => list().remove("Bo")).toThrow("at least 4 people");
  expect(() => list().add("bo")).toThrow("add an initial");
  expect(() => list().add(" ")).toThrow("can't be empty");
  expect(await list().rename("Bo", "Host")).toBe(false);
  expect([rosterOf(host.getView().room), group()]).toEqual([FIVE.slice(1), before]);
});

test("a hundred and first person is refused", async () => {
  const { list } = await openLobby(Array.from({ length: 100 }, (_, index) => `Guest ${index}`));
  expect(() => list().add("Ann")).toThrow("at most 100 people");
});
