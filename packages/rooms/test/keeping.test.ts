import { readBackup, writeBackup } from "@rattlecup/client/backup";
import { LocalMatch } from "@rattlecup/client/match";
import {
  createRoom,
  joinRoom,
  MyGames,
  seatPlaying,
  withoutLiveCopies,
} from "@rattlecup/client/online";
import { gamesToContinue, importGame, openGame } from "@rattlecup/client/storage";
import { gameIdIn } from "@rattlecup/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { memorySettings } from "../../client/test/memory-settings.ts";
import { memoryStore } from "../../client/test/memory-store.ts";
import { eventually, ROLL } from "./support/api.ts";
import { connect, matchOf, playOut, SITE, startNetwork, startPair } from "./support/clients.ts";
import { skipAhead, startServer } from "./support/server.ts";

const bunco = (player, nth = 1) => ({
  type: "mark",
  set: 1,
  round: 1,
  mark: "buncos",
  player,
  nth,
});
const summariesIn = async (store) => (await store.list()).summaries;
const copyIn = async (store, client) =>
  (await openGame(store, gameIdIn(client.memory.ticket))).game;

/** Shows a list of games, as a home page does. What it learns goes into `tickets`. */
function showList(tickets, store = memoryStore()) {
  const save = (ticket) => {
    tickets[tickets.findIndex(({ token }) => token === ticket.token)] = ticket;
  };
  const list = new MyGames({ all: () => [...tickets], save }, store);
  onTestFinished(list.follow());
  return () => list.getView().games.map(({ standing }) => standing);
}

/** A night in which the host has marked one Bunco. */
async function startNight() {
  const network = await startNetwork();
  const store = memoryStore();
  const setup = { players: ["Ann", "Bo", "Cy", "Di"], sets: 1 };
  const ticket = await createRoom(SITE, { game: "night", name: "Host", setup });
  const host = await connect({ ticket, store });
  await host.start();
  await host.move(bunco(0));
  await host.settled();
  return { network, store, host };
}

/** Makes a move in the stored copy of a client's game, as History lets a player do. */
async function playLocally(store, client, move) {
  const match = new LocalMatch({ game: await copyIn(store, client), store, isStored: true });
  const refusal = match.play(move);
  await match.settled();
  return refusal;
}

test("a night's copy leads to its room, is in backups, and is carried on once the room expires", async () => {
  const { store, host } = await startNight();
  const tickets = [host.memory.ticket];
  const [copy] = await summariesIn(store);
  expect((await copyIn(store, host)).toRecord()).toEqual(host.getView().room.game.toRecord());
  expect([seatPlaying(copy, tickets), gamesToContinue([copy])]).toEqual([tickets[0], []]);

  const restored = memoryStore();
  const { text } = await writeBackup(store, memorySettings().settings);
  await readBackup(text.trim().split("\n"), restored, memorySettings().settings);
  expect(await summariesIn(restored)).toEqual([copy]);

  host.stop();
  skipAhead(31 * 86_400);
  const rows = showList(tickets);
  await eventually(() => expect(rows()).toEqual([]));
  expect(withoutLiveCopies([copy], tickets)).toEqual([copy]);
  expect(await playLocally(store, host, bunco(1))).toBeUndefined();
  expect(gamesToContinue(await summariesIn(store))).toMatchObject([{ length: copy.length + 1 }]);
});

test("each move reads and writes only what is new, even with two windows open", async () => {
  const { store, host } = await startNight();
  const other = await connect({ ticket: host.memory.ticket, store });
  await other.settled();
  const [read, append] = [vi.spyOn(store, "read"), vi.spyOn(store, "append")];
  const { length } = host.getView().room.game;
  for (let nth = 1; nth <= 5; nth++) await host.move(bunco(1, nth));
  await Promise.all([host.settled(), other.settled()]);
  expect(Math.min(...read.mock.calls.map(([, from]) => from))).toBe(length);
  expect(new Set(append.mock.calls.map(([, entries]) => entries.length))).toEqual(new Set([1]));
  expect(await summariesIn(store)).toMatchObject([{ length: length + 5 }]);
});

test("a night that was carried on here is kept beside its room's, when the room comes back", async () => {
  const { store, host } = await startNight();
  await playLocally(store, host, bunco(1));
  await host.move(bunco(2));
  await host.settled();
  const marked = [...store.games.values()].map(({ entries, summary }) => [
    entries.at(-1).move.player,
    summary.isRoomCopy,
  ]);
  expect(marked).toEqual([
    [2, true],
    [1, undefined],
  ]);
});

test("moves that wait when the room goes are carried on here, and sent if it comes back", async () => {
  const { network, store, host } = await startNight();
  const { length } = host.getView().room.game;
  const right = network.server;
  network.server = (await startServer()).server;
  const answered = vi.spyOn(network, "carry");
  const match = matchOf(host);
  for (const player of [1, 2]) match.play(bunco(player));
  await eventually(() =>
    expect(answered.mock.settledResults).toMatchObject([{ value: { status: 404 } }]),
  );
  const stale = host.memory.ticket;
  host.reconnect();
  await eventually(() => expect(host.getView().isInHistory).toBe(true));
  const rows = showList([stale], store);
  await eventually(() => expect(rows()).toEqual([]));
  expect(gamesToContinue(await summariesIn(store))).toMatchObject([{ length: length + 2 }]);

  network.server = right;
  const back = await connect({ ticket: host.memory.ticket, store });
  matchOf(back);
  await eventually(() => expect(back.getView().room.game.length).toBe(length + 2));
  await back.move(bunco(3));
  await back.settled();
  expect(await summariesIn(store)).toMatchObject([{ length: length + 3, isRoomCopy: true }]);
});

test("a list that finds a room gone keeps its waiting moves too", async () => {
  const { network, store, host } = await startNight();
  const { length } = host.getView().room.game;
  const outbox = [{ id: "a:b", at: length, move: bunco(1), teams: [[1]] }];
  network.server = (await startServer()).server;
  showList([{ ...host.memory.ticket, outbox }], store);
  await eventually(async () => expect((await copyIn(store, host)).length).toBe(length + 1));
});

test("a deleted copy stays deleted", async () => {
  const { store, host } = await startNight();
  await store.remove([gameIdIn(host.memory.ticket)]);
  await host.move(bunco(1));
  await host.settled();
  expect(await summariesIn(store)).toEqual([]);
});

test("a game that ended unseen is fetched by the list, in place of its partial copy", async () => {
  await startNetwork();
  const store = memoryStore();
  const [ann, bo] = await startPair("yahtzee", { store });
  await ann.move(ROLL);
  await ann.settled();
  ann.stop();
  const partial = await copyIn(store, ann);
  const score = { type: "score", category: "chance" };
  expect((await playLocally(store, ann, score)).message).toMatch(/Only its room/);

  await bo.resign();
  const rows = showList([ann.memory.ticket], store);
  await eventually(() => expect([...store.games.values()][0].summary.isOver).toBe(true));
  const final = await copyIn(store, ann);
  expect(final.toRecord()).toEqual(bo.getView().verdict.game.toRecord());
  expect(final.header).toMatchObject({
    dice: { secret: expect.any(String) },
    meta: { resigned: [1] },
  });
  expect(rows()).toEqual(["See the result"]);

  // Files and backups bring the same two copies together, in either order.
  for (const order of [
    [partial, final],
    [final, partial],
  ]) {
    const elsewhere = memoryStore();
    await importGame(elsewhere, order[0], { seat: 0 });
    await importGame(elsewhere, order[1]);
    expect(await summariesIn(elsewhere)).toMatchObject([{ isOver: true, seat: 0 }]);
    expect((await copyIn(elsewhere, ann)).toRecord()).toEqual(final.toRecord());
  }
});

test("a game that is watched to its end is stored once, with its secret", async () => {
  await startNetwork();
  const store = memoryStore();
  const [ann, bo] = await startPair("bunco", { store });
  await playOut(ann, bo);
  await ann.settled();
  expect(await summariesIn(store)).toMatchObject([{ isOver: true, seat: 0 }]);
  expect((await copyIn(store, ann)).toRecord()).toEqual(ann.getView().verdict.game.toRecord());
});

test("seats that a wrong database hid are listed again with the right one", async () => {
  const network = await startNetwork();
  const right = network.server;
  const tickets = [];
  for (let room = 0; room < 7; room++)
    tickets.push(await createRoom(SITE, { game: "bunco", name: "Ann" }));
  network.server = (await startServer()).server;
  const hidden = showList(tickets);
  await eventually(() => expect(hidden()).toEqual([]));
  network.server = right;
  const rows = showList(tickets);
  await eventually(() => expect(rows()).toEqual(Array(7).fill("Not started")));
});

test("a token that is refused once is kept, and opens its seat the next time", async () => {
  const network = await startNetwork();
  const ticket = await joinRoom(await createRoom(SITE, { game: "bunco", name: "Ann" }), "Bo");
  const error = { code: "no-such-token", message: "You have no seat in this room." };
  network.carry = async (request) =>
    request.headers.has("authorization")
      ? Response.json({ error }, { status: 401 })
      : network.deliver(request);
  const refused = await connect({ ticket });
  await refused.settled();
  refused.stop();
  expect(refused.memory.ticket).toMatchObject({ token: ticket.token });

  network.carry = network.deliver;
  const back = await connect({ ticket: refused.memory.ticket });
  await back.settled();
  expect([back.getView().me.name, back.memory.ticket.goneAt]).toEqual(["Bo", undefined]);
});
