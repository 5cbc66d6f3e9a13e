import { readFileSync } from "node:fs";
import { createRoom } from "@rattlecup/client/online";
import { HOSTED_GROUP, SOUND } from "@rattlecup/client/settings";
import { deleteGame } from "@rattlecup/client/storage";
import { CUT_OFF, describeItems, readJoinLink } from "@rattlecup/client/sync";
import { expect, test } from "vitest";
import { SITE, startNetwork } from "./support/clients.ts";
import { backUp, joinedDevices, newDevice, syncAll } from "./support/copies.ts";
import { openDatabase, skipAhead, watchLog } from "./support/server.ts";

const setPlayers = ({ settings }, ...players) =>
  settings.update(HOSTED_GROUP, (group) => ({ ...group, players }));
const keyOf = ({ copy }) => copy.membership.copy.key;

async function pairWithGame() {
  const network = await startNetwork();
  const [phone, laptop] = await joinedDevices();
  await phone.start("g");
  await syncAll(phone, laptop);
  return { network, phone, laptop };
}

test("a key alone brings everything back, and the server has neither it nor any plain text", async () => {
  const [network, log] = [await startNetwork(), watchLog()];
  const [phone] = await joinedDevices(1);
  const ticket = await createRoom(SITE, { game: "yahtzee", name: "Ann" });
  await phone.start("my-game");
  setPlayers(phone, "Wilhelmina");
  phone.settings.set(SOUND, true);
  phone.seats.save({ ...ticket, holds: { at: 1, held: [0] } });
  const link = await phone.copy.invite();
  await phone.copy.sync();

  const erased = newDevice(keyOf(phone));
  const { taken } = await erased.copy.sync();
  expect(describeItems(taken)).toBe("1 game, 1 seat, the Bunco group and your settings");
  expect(erased.store.games).toEqual(phone.store.games);
  expect(erased.settings.get(HOSTED_GROUP).players).toEqual(["Wilhelmina"]);
  expect(erased.seats.on(SITE)).toEqual([ticket]);
  const stored = JSON.stringify((await backUp(openDatabase(network.env))).rows);
  for (const secret of [
    keyOf(phone),
    readJoinLink(link).secret,
    ticket.token,
    "Wilhelmina",
    "my-game",
  ])
    expect(stored).not.toContain(secret);
  expect(log).not.toHaveBeenCalled();
});

test("a copy in version 1 of the format opens, with its deletion", async () => {
  const { api, env } = await startNetwork();
  await api.get("health");
  const { db } = openDatabase(env);
  const sample = JSON.parse(readFileSync(new URL("samples/copy-v1.json", import.meta.url), "utf8"));
  const copy = { ...sample.copies[0], touched_at: Date.now() };
  await db.insertInto("copies").values(copy).execute();
  await db.insertInto("copy_items").values(sample.items).execute();
  const device = newDevice(sample.key);
  await device.start("deleted");
  await device.copy.sync();
  expect([device.ids(), (await device.open("kept")).isOver]).toEqual([["kept"], true]);
  expect(device.settings.get(HOSTED_GROUP).players).toEqual(["Ann", "Bo", "Cy", "Di"]);
  expect(device.seats.on(SITE)).toMatchObject([{ name: "Ann" }]);
});

test("a visit with nothing new makes one request, and saving a game makes three", async () => {
  const { network, phone } = await pairWithGame();
  const routes = [];
  network.carry = (request) => {
    routes.push(request.url.split("/").at(-1));
    return network.deliver(request);
  };
  await phone.copy.sync();
  await phone.play("g");
  await phone.copy.sync();
  expect(routes).toEqual(["news", "news", "read", "write"]);
});

test("more games than one request takes all arrive, after the settings", async () => {
  await startNetwork();
  const [phone, laptop] = await joinedDevices();
  for (let game = 0; game < 210; game++) await phone.start(`g${game}`);
  await phone.copy.sync();
  setPlayers(phone, "Ann");
  await phone.copy.sync();
  const { taken, sent } = await laptop.copy.sync();
  expect([taken.size, [...taken][0], sent.size]).toEqual([211, "setting_group", 0]);
});

test("two ways of a game are both kept, once, and each can be played on", async () => {
  const { phone, laptop } = await pairWithGame();
  await phone.play("g", 0);
  await laptop.play("g", 1);
  await syncAll(phone, laptop);
  const further = await phone.play("g--way2");
  await syncAll(phone, laptop);
  for (const device of [phone, laptop]) expect(device.ids()).toEqual(["g", "g--way2"]);
  expect((await laptop.open("g")).entries()).toEqual(further.entries());
});

test("a deletion spreads, and so does taking it back", async () => {
  const { phone, laptop } = await pairWithGame();
  for (const device of [phone, laptop]) {
    const undo = await deleteGame(device.store, await device.store.summaryOf("g"));
    expect(describeItems((await device.copy.sync()).sent)).toBe("1 deletion");
    await syncAll(phone, laptop);
    expect([phone.ids(), laptop.ids()]).toEqual([[], []]);
    await undo();
    await syncAll(phone, laptop);
    expect([phone.ids(), laptop.ids()]).toEqual([["g"], ["g"]]);
  }
});

test("a deletion outlasts a server that is put back, but not moves that it never saw", async () => {
  const { network, phone, laptop } = await pairWithGame();
  await phone.start("h");
  await syncAll(phone, laptop);
  const rollBack = await backUp(openDatabase(network.env));
  await phone.store.remove(["g", "h"]);
  await phone.copy.sync();
  await rollBack();
  await laptop.play("h");
  await syncAll(laptop, phone);
  expect([phone.ids(), laptop.ids()]).toEqual([["h"], ["h"]]);
});

test("a move that is made just as a deletion arrives is kept, and brings the game back", async () => {
  const { phone, laptop } = await pairWithGame();
  await phone.store.remove(["g"]);
  await phone.copy.sync();
  const { remove } = laptop.store;
  laptop.store.remove = async (...given) => {
    laptop.store.remove = remove;
    await laptop.play("g");
    return remove(...given);
  };
  await syncAll(laptop, phone);
  expect([(await phone.open("g")).length, (await laptop.open("g")).length]).toEqual([2, 2]);
});

test.each(["g", "g".repeat(64)])("the way of game %# that nobody deleted arrives", async (id) => {
  await startNetwork();
  const [phone, laptop] = await joinedDevices();
  for (const [choice, device] of [phone, laptop].entries()) {
    await device.start(id);
    await device.play(id, choice);
  }
  await phone.copy.sync();
  await phone.store.remove([id]);
  await syncAll(phone, laptop);
  const [arrived, ...more] = await Promise.all(phone.ids().map(phone.open));
  expect([arrived.entries(), more]).toEqual([(await laptop.open(id)).entries(), []]);
});

test("a deletion that the store won't carry out is reported, and doesn't stall the rest", async () => {
  const { phone, laptop } = await pairWithGame();
  await phone.store.remove(["g"]);
  await phone.start("h");
  await phone.copy.sync();
  laptop.store.remove = async () => undefined;
  expect([...(await laptop.copy.sync()).untaken]).toEqual([expect.stringContaining("damaged")]);
  expect(laptop.ids()).toEqual(["g", "h"]);
});

test("a damaged game or group doesn't replace the copy's, and is made good from it", async () => {
  const { phone, laptop } = await pairWithGame();
  setPlayers(phone, "Ann", "Bo");
  await syncAll(phone, laptop);
  laptop.store.games.get("g").entries.push("nonsense");
  laptop.values["night-group"] = "nonsense";
  setPlayers(laptop, "Cy");
  await laptop.copy.sync({ isThorough: true });
  await syncAll(phone, laptop);
  expect(phone.ids()).toEqual(["g"]);
  expect((await laptop.open("g--way2")).length).toBe(1);
  expect(phone.settings.get(HOSTED_GROUP)).toMatchObject({
    players: ["Ann", "Bo"],
    others: ["Cy"],
  });
  expect(laptop.values["night-group.damaged"]).toBe("nonsense");
});

test("a name that is forgotten on one device is forgotten on the other", async () => {
  const { phone, laptop } = await pairWithGame();
  for (const players of [["Ann", "Bo"], ["Ann"], []]) {
    setPlayers(phone, ...players);
    await syncAll(phone, laptop);
    expect(laptop.settings.get(HOSTED_GROUP)).toEqual({ ...HOSTED_GROUP.fallback, players });
  }
});

test("a device that has its own seat in a room keeps it", async () => {
  const { phone, laptop } = await pairWithGame();
  const ticket = await createRoom(SITE, { game: "yahtzee", name: "Ann" });
  const other = { ...ticket, name: "Bo", seat: 1, token: "b".repeat(64) };
  phone.seats.save(ticket);
  laptop.seats.save(other);
  await syncAll(phone, laptop);
  expect([phone.seats.on(SITE), laptop.seats.on(SITE)]).toEqual([[ticket], [other]]);
});

test("a later seat of the same player replaces the earlier, in whichever order they come", async () => {
  const { phone, laptop } = await pairWithGame();
  const ticket = await createRoom(SITE, { game: "yahtzee", name: "Ann" });
  const later = { ...ticket, token: "b".repeat(64), joinedAt: ticket.joinedAt + 1 };
  for (const seat of [ticket, later]) {
    phone.seats.save(seat);
    await syncAll(phone, laptop);
  }
  const erased = newDevice(keyOf(phone));
  await erased.copy.sync();
  for (const { seats } of [phone, laptop, erased]) expect(seats.on(SITE)).toEqual([later]);
});

test("practice that is put back to an earlier day takes no answer from the other device", async () => {
  const { phone, laptop } = await pairWithGame();
  for (const answered of [50, 1]) {
    const tally = { name: "Ann", device: "d", at: answered, answered, right: 0, traps: 0 };
    phone.values.practice = { version: 2, tallies: [tally], positions: [], variants: [] };
    await syncAll(phone, laptop);
  }
  for (const { values } of [phone, laptop]) expect(values.practice.tallies[0].answered).toBe(50);
  expect((await phone.copy.sync()).sent.size).toBe(0);
});

test("another way of a deleted game doesn't take its id, which a window may have open", async () => {
  const { phone, laptop } = await pairWithGame();
  await phone.play("g", 0);
  await laptop.play("g", 1);
  await phone.copy.sync();
  await laptop.copy.sync();
  await laptop.store.remove(["g--way2"]);
  await syncAll(laptop, phone);
  expect(phone.ids()).toEqual(["g--way2"]);
});

test("a device that leaves in the middle of an exchange sends nothing more", async () => {
  const { network, phone, laptop } = await pairWithGame();
  network.carry = async (request) => {
    network.carry = network.deliver;
    phone.copy.leave();
    await phone.start("private");
    return network.deliver(request);
  };
  await syncAll(phone, laptop);
  expect(laptop.ids()).toEqual(["g"]);
});

test("a copy that is turned off before it has reached the server is never filled", async () => {
  await startNetwork();
  const [phone, otherTab] = [newDevice("c".repeat(64)), newDevice("c".repeat(64))];
  phone.copy.turnOff();
  await phone.copy.sync();
  await expect(otherTab.copy.sync()).rejects.toThrow(CUT_OFF);
});

test("a link works once, for half an hour, even if the first answer is lost", async () => {
  const { network, phone } = await pairWithGame();
  const link = readJoinLink(`Look: <${(await phone.copy.invite()).toUpperCase()}>.`);
  network.carry = async (request) => {
    network.carry = network.deliver;
    await network.deliver(request);
    throw new TypeError("fetch failed");
  };
  const tablet = newDevice();
  await tablet.copy.join(link);
  expect(keyOf(tablet)).toBe(keyOf(phone));
  await expect(newDevice().copy.join(link)).rejects.toThrow("has been used");
  const late = readJoinLink(await phone.copy.invite());
  skipAhead(31 * 60);
  await expect(newDevice().copy.join(late)).rejects.toThrow("over 30 minutes old");
  expect(() => readJoinLink(`${SITE}/devices#join=abc`)).toThrow("not a whole link");
});

test("a device that joins brings its own copy's games along, and that copy is deleted", async () => {
  const { phone } = await pairWithGame();
  const [tablet] = await joinedDevices(1);
  await tablet.start("t");
  await tablet.copy.sync();
  const erased = newDevice(keyOf(tablet));
  await erased.copy.join(readJoinLink(await phone.copy.invite()));
  await syncAll(erased, phone);
  expect(phone.ids()).toEqual(["g", "t"]);
  await expect(tablet.copy.sync()).rejects.toThrow(CUT_OFF);
});

test("a device that is cut off keeps its games, and learns of no more", async () => {
  const { phone, laptop } = await pairWithGame();
  await laptop.start("last");
  await laptop.copy.sync();
  await phone.copy.cutOffOthers();
  await phone.start("secret");
  await phone.copy.sync();
  await expect(laptop.copy.sync()).rejects.toThrow(CUT_OFF);
  expect([laptop.ids(), await laptop.copy.sync()]).toEqual([["g", "last"], undefined]);
  const erased = newDevice(keyOf(phone));
  await erased.copy.sync();
  expect(erased.ids()).toEqual(["g", "last", "secret"]);
});

test("turning the copy off deletes it once the server answers, and nobody fills it again", async () => {
  const { network, phone, laptop } = await pairWithGame();
  network.carry = () => Promise.reject(new TypeError("fetch failed"));
  phone.copy.turnOff();
  await expect(phone.copy.sync()).rejects.toThrow("Can't reach");
  network.carry = network.deliver;
  await phone.copy.sync();
  await expect(laptop.copy.sync()).rejects.toThrow(CUT_OFF);
  const [, items] = (await backUp(openDatabase(network.env))).rows;
  expect([items, phone.ids(), laptop.ids()]).toEqual([[], ["g"], ["g"]]);
});
