import {
  createRoom,
  describeVerdict,
  describeWait,
  joinRoom,
  seatNotes,
} from "@rattlecup/client/online";
import { expect, test } from "vitest";
import { memoryStore } from "../../client/test/memory-store.ts";
import { eventually, ROLL } from "./support/api.ts";
import { connect, matchOf, playOut, SITE, startNetwork, startPair } from "./support/clients.ts";
import { skipAhead, startServer } from "./support/server.ts";

test("two people and a computer finish a game, check its dice, keep it and play again", async () => {
  await startNetwork();
  const store = memoryStore();
  const ann = await connect({ ticket: await createRoom(SITE, { game: "yahtzee", name: "Ann" }) });
  const [bo, watcher] = [await connect({ ...ann.address, store }), await connect(ann.address)];
  await ann.addComputer("expert");
  await bo.join(" Bo ");
  await ann.configure({ rules: "none" });
  expect([await bo.start(), bo.getView().notice]).toEqual([false, "Only the host can do that."]);
  // Who is connected is no part of the log, so it can arrive after the answers.
  await eventually(() => {
    const lobby = ann.getView();
    const notes = lobby.room.seats.map((seat) => seatNotes(seat, lobby).join());
    expect(notes).toEqual(["you,host", "expert computer", ""]);
  });

  await ann.start();
  await eventually(() => expect(watcher.getView().room.game).toBeDefined());
  expect(matchOf(watcher).play(ROLL).message).toBe("You are watching this game.");
  await playOut(ann, bo, watcher);
  const verdicts = [ann, bo, watcher].map((client) => client.getView().verdict);
  expect(verdicts.map(({ hasOwnNonce }) => hasOwnNonce)).toEqual([true, true, false]);
  expect(describeVerdict(verdicts[1])).toMatch(/^Dice verified: all \d+ rolls match/);
  expect(verdicts[1].game.state.rules).toBe("none");
  await bo.settled();
  expect((await store.list()).summaries).toMatchObject([{ isOver: true, dice: "fair", seat: 2 }]);
  expect(bo.memory.ticket.isOver).toBe(true);

  const next = await bo.rematch();
  expect(describeWait(ann.getView())).toBe("A rematch is waiting.");
  expect(await ann.rematch()).toMatchObject({ code: next.code, name: "Ann", seat: 2 });
});

test("a double click spends one roll, and a reload brings back the dice and the holds", async () => {
  await startNetwork();
  const [ann, bo] = await startPair();
  const match = matchOf(ann);
  expect(matchOf(bo).play(ROLL).code).toBe("not-your-turn");
  expect([match.play(ROLL), match.play(ROLL)?.code]).toEqual([undefined, "not-now"]);
  await eventually(() => expect(ann.getView().isBusy).toBe(false));
  match.toggleHold(3);
  match.toggleHold(1);
  expect([match.undo().code, match.noteHint().code]).toEqual(["not-online", "not-online"]);
  await ann.settled();
  ann.stop();

  const { game, held } = matchOf(await connect({ ticket: ann.memory.ticket })).getView();
  expect(game.state).toMatchObject({ dice: match.getView().game.state.dice, rollsLeft: 2 });
  expect(held).toEqual([1, 3]);
});

test("auto-roll rolls for a person at Bunco", async () => {
  await startNetwork();
  const [ann, bo] = await startPair("bunco");
  matchOf(ann, { autoRoll: true });
  await eventually(() => expect(bo.getView().room.game.length).toBeGreaterThan(0));
});

test("a join or a move whose answer is lost happens once", async () => {
  const network = await startNetwork();
  const seen = new Set();
  network.carry = async (request) => {
    const response = await network.deliver(request);
    if (!/(join|moves)$/.test(request.url) || seen.has(request.url)) return response;
    seen.add(request.url);
    throw new TypeError("fetch failed");
  };
  const [ann] = await startPair();
  expect(await ann.move(ROLL)).toBe(true);
  const { seats, game } = ann.getView().room;
  expect([seen.size, seats.length, game.length]).toEqual([2, 2, 1]);
});

test("play carries on across a restart of the server", async () => {
  const network = await startNetwork();
  const [ann, bo] = await startPair();
  await network.server.close();
  network.carry = () => Promise.reject(new TypeError("fetch failed"));
  const moving = ann.move(ROLL);
  await eventually(() => expect(bo.getView().connection).toBe("reconnecting"));
  expect(bo.getView().notice).toBe("The server isn't answering. Your seat is safe. Trying again…");

  network.server = (await startServer(network.env)).server;
  network.carry = network.deliver;
  expect(await moving).toBe(true);
  await eventually(() => expect(bo.getView().room.game.length).toBe(1));
  expect(bo.getView()).toMatchObject({ connection: "live", notice: undefined, me: { name: "Bo" } });
});

test("a silent seat is handed over, and comes back when its person connects again", async () => {
  await startNetwork();
  const [ann, bo] = await startPair();
  ann.stop();
  expect(bo.getView().silent).toBeUndefined();
  skipAhead(61);
  await eventually(() => expect(describeWait(bo.getView())).toMatch(/^Ann has gone quiet/));
  expect(await bo.handOver(bo.getView().silent.seat)).toBe(true);
  await eventually(() => expect(bo.getView()).toMatchObject({ isMyTurn: true, isHost: true }));

  const back = await connect({ ticket: ann.memory.ticket });
  await eventually(() => expect(bo.getView().room.seats[0].isAway).toBe(false));
  await playOut(back, bo);
});

test("a phone that wakes behind a login page keeps trying, and takes its seat back", async () => {
  const network = await startNetwork({ RATTLECUP_COMPUTER_PAUSE_MS: 600_000 });
  const [ann] = await startPair();
  network.carry = async () => new Response("<html>");
  ann.reconnect();
  await eventually(() => expect(ann.getView().connection).toBe("reconnecting"));
  await network.api.post(`rooms/${ann.address.code}/leave`, {}, ann.memory.ticket);
  network.carry = network.deliver;
  await eventually(() => expect(ann.getView().room.length).toBeGreaterThanOrEqual(6));
  expect(ann.getView()).toMatchObject({ connection: "live", isMyTurn: true });
});

test("someone who is removed, now or while away, forgets the seat and watches", async () => {
  await startNetwork();
  const ann = await connect({ ticket: await createRoom(SITE, { game: "bunco", name: "Ann" }) });
  const bo = await connect({ ticket: await joinRoom(ann.address, "Bo") });
  const ticket = await joinRoom(ann.address, "Cy");
  await ann.remove(1);
  await ann.remove(2);
  for (const client of [bo, await connect({ ticket })]) {
    await eventually(() => expect(client.memory.ticket).toBeUndefined());
    expect(client.getView()).toMatchObject({ connection: "live", me: undefined });
  }
});

test("a room that has expired closes the client, which keeps its token even once the room is gone", async () => {
  const network = await startNetwork();
  const ticket = await createRoom(SITE, { game: "bunco", name: "Ann" });
  skipAhead(31 * 86_400);
  for (const _ of ["expired", "gone"]) {
    const ann = await connect({ ticket });
    await ann.settled();
    expect(ann.getView().notice).toMatch(/^There is no room with that code/);
    expect([ann.getView().connection, ann.memory.ticket]).toEqual([
      "closed",
      { ...ticket, goneAt: expect.any(Number) },
    ]);
    network.server = (await startServer()).server;
  }
});

test("a client that rests hangs up, and takes its seat back only when it wakes", async () => {
  await startNetwork({ RATTLECUP_COMPUTER_PAUSE_MS: 600_000 });
  const [ann, bo] = await startPair();
  ann.setPolling(true);
  await eventually(() => expect(bo.getView().presence.connected).toEqual([1]));
  skipAhead(61);
  expect(await bo.handOver(0)).toBe(true);
  ann.reconnect();
  await eventually(() => expect(ann.getView().me.isAway).toBe(true));
  expect(ann.getView()).toMatchObject({ connection: "live", isBusy: false });

  ann.setPolling(false);
  await eventually(() => expect(ann.getView().isMyTurn).toBe(true));
});

test("a device that can't store anything says so, and plays on", async () => {
  await startNetwork();
  const remember = () => Promise.reject(new Error("The disk is full."));
  const ann = await connect({ ticket: await createRoom(SITE, { game: "bunco", name: "Ann" }) });
  const bo = await connect({ ...ann.address, remember });
  expect(await bo.join("Bo")).toBe(true);
  expect(bo.getView().notice).toBe("Your seat can't be remembered. The disk is full.");
});

test("players change their own names during a game, and it stays deleted once it is", async () => {
  await startNetwork();
  const store = memoryStore();
  const [ann, bo] = await startPair("yahtzee", { store });
  expect(matchOf(bo).rename(0, "Annie").message).toBe("You can change only your own name.");
  expect(await bo.move({ type: "rename", player: 0, name: "Annie" })).toBe(false);
  expect(await bo.move({ type: "rename", player: 1, name: "ann" })).toBe(false);
  // Neither move is stale for not having seen the other.
  const moves = [bo.move({ type: "rename", player: 1, name: "Bob" }), ann.move(ROLL)];
  expect(await Promise.all(moves)).toEqual([true, true]);
  await playOut(ann, bo);
  const { room, verdict } = ann.getView();
  expect([room.seats.map(({ name }) => name), verdict.isFair]).toEqual([["Ann", "Bob"], true]);

  await ann.settled();
  await store.remove([room.game.header.meta.id]);
  await (await connect({ ticket: ann.memory.ticket, store })).settled();
  expect(store.games.size).toBe(0);
});
