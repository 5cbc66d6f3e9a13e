import { describeResult, standInRounds } from "@rattlecup/client/games";
import { createRoom, joinRoom, MyGames } from "@rattlecup/client/online";
import { figuresByPlayer, resultsOf, summarize } from "@rattlecup/client/storage";
import { loadGame, restoreGame, saveGame } from "@rattlecup/engine";
import { solve } from "@rattlecup/engine/solver";
import { expect, onTestFinished, test } from "vitest";
import { memoryStore } from "../../client/test/memory-store.ts";
import { accepted, eventually, ROLL, refused, simpleMove } from "./support/api.ts";
import {
  connect,
  playOut,
  playOwnTurns,
  SITE,
  startNetwork,
  startPair,
} from "./support/clients.ts";
import { startServer } from "./support/server.ts";

const finishedFor = (client) =>
  eventually(() => {
    expect(client.getView().verdict?.isFair).toBe(true);
    return client.getView().verdict.game;
  });

function listOf(client) {
  const list = new MyGames({ all: () => [client.memory.ticket], save() {} }, memoryStore());
  onTestFinished(list.follow());
  return () => list.getView().games;
}

test("the turns that the computer played are named, and stay out of the review and the figures", async () => {
  await startNetwork();
  const [ann, bo] = await startPair();
  await bo.leave();
  const game = () => ann.getView().room.game;
  for (let round = 1; round <= 3; round++) {
    for (let moves = 0; moves < 2; moves++) await ann.move(simpleMove(game()));
    await eventually(() => expect(game().state.round).toBe(round + 1));
  }
  const listed = listOf(bo);
  await eventually(() =>
    expect(listed()).toMatchObject([{ note: "stand-in played 3 turns", waitsForMe: true }]),
  );
  await bo.takeBack();
  await playOut(ann, bo);

  const saved = loadGame(saveGame(await finishedFor(bo)));
  expect([saved.header.version, describeResult(saved)]).toEqual([
    3,
    expect.stringContaining("played 3 turns for Bo"),
  ]);
  expect(
    resultsOf([summarize(saved)], { kind: "yahtzee" }).map(({ player }) => player.name),
  ).toEqual(["Ann"]);
  expect(standInRounds(saved)).toEqual([[], [1, 2, 3]]);
  const [, review] = (await solve()).review(saved).players;
  expect([review.computerTurns, review.decisions[0].round, review.outlook.length]).toEqual([
    3, 4, 14,
  ]);
  expect(review.par + review.luck - review.lost).toBeCloseTo(review.score, 2);
});

test("of two players, the one who resigns loses at once, and the dice are still checked", async () => {
  await startNetwork();
  const [ann, bo] = await startPair();
  await ann.move(ROLL);
  await ann.move({ type: "score", category: "chance" });
  expect(await ann.resign()).toBe(true);
  const game = await finishedFor(bo);
  expect(describeResult(game)).toBe("Ann resigned, so Bo wins.");
  expect(game.standings().map(({ name, place }) => [name, place])).toEqual([
    ["Bo", 1],
    ["Ann", 2],
  ]);
  expect(resultsOf([summarize(game)], { kind: "yahtzee" })).toEqual([]);
  const figuresAt = (seat) => figuresByPlayer([{ ...summarize(game), seat }], { kind: "yahtzee" });
  expect([...figuresAt(0), ...figuresAt(1)]).toMatchObject([
    { name: "Ann", games: 0, contests: { length: 1 }, wins: 0, results: [] },
    { name: "Bo", games: 0, contests: { length: 1 }, wins: 1, results: [] },
  ]);
  expect(figuresAt(1)[0].best).toBeUndefined();
});

test("of three, the others play on, and whoever resigned can't come back or win", async () => {
  const room = await (await startServer()).api.game(["Ann", "Bo", "Cy"]);
  expect(refused(await room.move(0, 0, { type: "give-up" }))).toBe("400 malformed-move");
  expect(accepted(await room.post(0, "resign"))).toMatchObject({
    status: "playing",
    resigned: [0],
  });
  expect(refused(await room.post(0, "return"))).toBe("422 not-now");
  expect(refused(await room.move(0, 0, ROLL))).toBe("403 not-yours");
  await eventually(async () => expect(restoreGame((await room.get()).record).state.player).toBe(1));
  const { status, record } = accepted(await room.post(1, "resign"));
  expect([status, loadGame(JSON.stringify(record)).header.meta.resigned]).toEqual([
    "finished",
    [0, 1],
  ]);
});

test("a champion plays in a room to the end", async () => {
  await startNetwork();
  const ann = await connect({ ticket: await createRoom(SITE, { game: "yahtzee", name: "Ann" }) });
  expect(await ann.addComputer("champion")).toBe(true);
  await ann.start();
  await playOut(ann);
  expect((await finishedFor(ann)).state.players[1].bot).toBe("champion");
});

test("a rematch is on the other player's list, names who is missing, and passes the start on", async () => {
  await startNetwork();
  const [ann, bo] = await startPair("bunco");
  for (const client of [ann, bo]) playOwnTurns(client);
  await finishedFor(bo);
  await bo.settled();
  const host = await connect({ ticket: await ann.rematch() });
  expect(host.getView().room.expected).toEqual(["Bo", "Ann"]);
  const listed = listOf(bo);
  await eventually(() =>
    expect(listed()).toMatchObject([{ standing: "Rematch waiting", rematch: host.address.code }]),
  );
  await joinRoom(host.address, "Bo", { lastTicket: bo.memory.ticket });
  await host.start();
  expect(host.getView().room.game.state.players).toEqual([{ name: "Bo" }, { name: "Ann" }]);
});

test("a rematch passes the start on, and a `version` in a join or a stream is ignored", async () => {
  const { api } = await startServer();
  const room = await api.game(["Ann", "Bo"], "bunco");
  await room.playOn();
  const { rematch } = accepted(await room.post(0, "rematch"));
  const join = (body, person) =>
    api.post(`rooms/${rematch}/join`, body, { token: room.tokens[person] });
  const { token } = accepted(await join({ name: "Ann", version: 2 }, 0));
  accepted(await join({ name: "Bo" }, 1));
  const { record } = accepted(await api.post(`rooms/${rematch}/start`, {}, { token }));
  expect(record.config.players).toEqual([{ name: "Bo" }, { name: "Ann" }]);
  const { events } = await room.listen({ query: "?version=1" });
  await eventually(() => expect(events.at(-1)).toMatchObject({ type: "rematch", code: rematch }));
});

test("a join whose answers were all lost is repeated with the same token, or found after a reload", async () => {
  const network = await startNetwork();
  const { code } = await network.api.lobby(["Ann"]);
  const bo = await connect({ code, deviceKey: "Bo's phone" });
  network.carry = async (request) => {
    const answer = await network.deliver(request);
    if (request.url.endsWith("/join")) throw new TypeError("fetch failed");
    return answer;
  };
  expect(await bo.join("Bo")).toBe(false);
  network.carry = network.deliver;
  const reloaded = await connect({ code, deviceKey: "Bo's phone", looksForSeat: true });
  await eventually(() => expect(reloaded.getView().me?.name).toBe("Bo"));
  expect(await bo.join("Bo")).toBe(true);
  expect(bo.getView().room.seats).toHaveLength(2);
  expect(reloaded.memory.ticket).toMatchObject({
    token: bo.memory.ticket.token,
    joinNonce: bo.memory.ticket.joinNonce,
  });
});

test("a game that was started from a second device passes its check on the first", async () => {
  await startNetwork();
  const [first] = await startPair("bunco");
  await first.resign();
  const lobby = await connect({ ticket: await first.rematch() });
  const second = await connect(lobby.address);
  expect(await second.enterByPass(await lobby.makePass())).toBe(true);
  await second.start();
  playOwnTurns(second);
  await finishedFor(lobby);
});
