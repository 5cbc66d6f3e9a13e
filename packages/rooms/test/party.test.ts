import { describeWin } from "@rattlecup/client/games/night";
import { createRoom, RoomMatch, readTicket } from "@rattlecup/client/online";
import { expect, test } from "vitest";
import { eventually } from "./support/api.ts";
import { connect, matchOf, SITE, startNetwork } from "./support/clients.ts";

const FIRST = { set: 1, round: 1 };
const TABLE = { ...FIRST, table: 1 };
const NAMES = ["Ann", "Bo", "Cy", "Di"];
const bunco = (player, nth = 1) => ({ type: "mark", ...FIRST, mark: "buncos", player, nth });
const stateOf = (client) => client.getView().room.game.state;
const buncosOf = (state) => state.sheets.map(({ buncos }) => buncos).join("");

/** A night of one table in its first round, with the host's, Ann's and Bo's devices. */
async function startParty(env = {}, players = NAMES) {
  const network = await startNetwork(env);
  const setup = { players, sets: 1 };
  const host = await connect({
    ticket: await createRoom(SITE, { game: "night", name: "Host", setup }),
  });
  await host.start();
  const [ann, bo] = [await connect(host.address), await connect(host.address)];
  await ann.join("Ann");
  await bo.join("Bo");
  /** Holds back a device's moves, until the returned function is called. */
  const cutOff = (client) => {
    let mend = () => undefined;
    const mended = new Promise((resolve) => (mend = resolve));
    network.carry = async (request) => {
      const isCut =
        request.method === "POST" &&
        request.headers.get("authorization")?.endsWith(client.memory.ticket.token);
      if (isCut) await mended;
      return network.deliver(request);
    };
    return mend;
  };
  return { host, ann, bo, cutOff };
}

// A move stops showing as pending once its entry is seen, which can be before its answer comes.
const delivered = (client, match) =>
  eventually(() => expect([client.outbox, match.getView().pending]).toEqual([[], []]));
const inStep = (a, b) =>
  eventually(() => expect(a.getView().room.length).toBe(b.getView().room.length));

test("moves made on a cut connection show at once, and all arrive in order, a round late", async () => {
  const { host, ann, bo, cutOff } = await startParty();
  const mend = cutOff(ann);
  const match = matchOf(ann);
  const moves = [{ type: "report", ...TABLE, winner: 0 }, bunco(0), bunco(0, 2), bunco(2)];
  expect(moves.map(match.play)).toEqual(moves.map(() => undefined));
  expect([match.getView().pending, buncosOf(match.getView().game.state)]).toEqual([moves, "2010"]);

  await bo.move(bunco(2));
  await bo.move(moves[0]);
  await inStep(host, bo);
  await host.move({ type: "seat", set: 1, round: 2 });
  mend();
  await delivered(ann, match);
  expect(buncosOf(stateOf(ann))).toBe("2010");
  expect(match.getView().notice).toBe(
    "Cy's Bunco was marked on another phone too, and counts once. If there were two, mark it again.",
  );
});

test("a device's own moves don't make its later ones stale, and another's result does", async () => {
  const { ann, bo, cutOff } = await startParty();
  let mend = cutOff(ann);
  const match = matchOf(ann);
  for (const [type, winner] of [["report", 0], ["take-back"], ["report", 1], ["amend", 0]])
    match.play({ type, ...TABLE, ...(winner >= 0 && { winner }) });
  mend();
  await delivered(ann, match);
  expect([ann.getView().room.game.length, match.getView().notice]).toEqual([5, undefined]);

  await inStep(ann, bo);
  mend = cutOff(ann);
  match.play({ type: "take-back", ...TABLE });
  await bo.move({ type: "amend", ...TABLE, winner: 1 });
  mend();
  await delivered(ann, match);
  expect(match.getView().notice).toMatch(/^Not counted in round 1: .* Someone else was first/);
});

test("what a closed page left unsent goes with the next, and counts once", async () => {
  const { ann, cutOff } = await startParty();
  const mend = cutOff(ann);
  const match = matchOf(ann);
  for (const move of [bunco(0), { ...bunco(1), nth: undefined }]) match.play(move);
  await ann.settled();
  const ticket = JSON.parse(JSON.stringify(ann.memory.ticket));
  const reloaded = await connect({ ticket });
  mend();
  await Promise.all([delivered(ann, match), delivered(reloaded, matchOf(reloaded))]);
  expect(buncosOf(stateOf(reloaded))).toBe("1100");
});

const REPORT = { type: "report", ...TABLE, winner: 0 };
const AMEND = { type: "amend", ...TABLE, winner: 1 };
const winnerAt = (client) => stateOf(client).rounds[0].tables[0].winner;

test.each([
  ["was answered", 1, false],
  ["lost its answer", 0, false],
  ["was answered, in a ticket with plain ids and no teams", 1, true],
  ["lost its answer, in a ticket with plain ids and no teams", 0, true],
])("an amendment counts after a reload, when its report %s", async (_, answered, isPlain) => {
  const { ann, cutOff } = await startParty();
  const mend = cutOff(ann);
  // A match that is not started queues its moves and sends none.
  const unsent = new RoomMatch(ann);
  for (const move of [REPORT, AMEND]) unsent.play(move);
  const outbox = ann.outbox.map((queued, place) =>
    isPlain ? { id: `move${place}`, at: queued.at, move: queued.move } : queued,
  );
  mend();
  await ann.deliver(outbox[0]);
  const stored = JSON.stringify({ ...ann.memory.ticket, outbox: outbox.slice(answered) });
  const reloaded = await connect({ ticket: readTicket(stored) });
  const match = matchOf(reloaded);
  await delivered(reloaded, match);
  expect([winnerAt(reloaded), reloaded.getView().room.game.length]).toEqual([1, 3]);
  expect(match.getView().notice).toBeUndefined();
});

test("a result from the same seat's other device outdates a waiting one", async () => {
  const { host, cutOff } = await startParty();
  await host.move(REPORT);
  const laptop = await connect(host.address);
  await laptop.enterByPass(await host.makePass());
  const mend = cutOff(host);
  const match = matchOf(host);
  for (const move of [bunco(0), { type: "take-back", ...TABLE }]) match.play(move);
  await laptop.move(AMEND);
  mend();
  await delivered(host, match);
  expect(winnerAt(host)).toBe(1);
  expect(match.getView().notice).toContain("Someone else was first");
});

test("results entered for a seating that never came about go to nobody else", async () => {
  const { host, ann, cutOff } = await startParty({}, [...NAMES, "Ed", "Flo", "Gus", "Hal"]);
  const table = stateOf(ann).rounds[0].tables.findIndex(({ seats }) => seats.includes(0)) + 1;
  const mend = cutOff(host);
  const match = matchOf(host);
  const second = { set: 1, round: 2 };
  const results = (round) => [1, 2].map((table) => ({ ...REPORT, ...round, table }));
  const moves = [...results(FIRST), { type: "seat", ...second }, ...results(second)];
  for (const move of [...moves, { ...bunco(3), ...second }])
    expect(match.play(move)).toBeUndefined();
  await ann.move({ ...REPORT, table, winner: 1 });
  await inStep(host, ann);
  const winners = ({ rounds }) => rounds[1].tables.map(({ winner }) => winner);
  expect(winners(match.getView().game.state)).toEqual([undefined, undefined]);
  mend();
  await delivered(host, match);
  expect([winners(stateOf(host)), buncosOf(stateOf(host))]).toEqual([
    [undefined, undefined],
    "00010000",
  ]);
  const won = describeWin(stateOf(host), stateOf(host).rounds[0].tables[table - 1]);
  expect(match.getView().notice).toBe(
    "Not counted in round 2: the result at table 1 and the result at table 2. Other people have those seats now. " +
      `Someone else entered table ${table}'s result in round 1 first: ${won}`,
  );
});

test("a phone whose table had another result first says which stands, until the next round", async () => {
  const { host, ann, bo, cutOff } = await startParty();
  const mend = cutOff(ann);
  const match = matchOf(ann);
  match.play(REPORT);
  await bo.move({ ...REPORT, winner: 1 });
  mend();
  await delivered(ann, match);
  await Promise.all([inStep(ann, bo), inStep(host, bo)]);
  const [, first, , second] = stateOf(bo).rounds[0].tables[0].seats.map((player) => NAMES[player]);
  expect(match.getView().notice).toBe(
    `Someone else entered table 1's result in round 1 first: ${first} and ${second} won.`,
  );
  await host.move({ type: "seat", set: 1, round: 2 });
  await inStep(ann, host);
  expect(match.getView().notice).toBeUndefined();
});

test("a waiting result counts if someone else has seated the same teams", async () => {
  const { host, cutOff } = await startParty();
  await host.move(REPORT);
  const laptop = await connect(host.address);
  await laptop.enterByPass(await host.makePass());
  const mend = cutOff(host);
  const match = matchOf(host);
  const seat = { type: "seat", set: 1, round: 2 };
  for (const move of [seat, { ...REPORT, round: 2 }]) match.play(move);
  await laptop.move(seat);
  await inStep(host, laptop);
  mend();
  await delivered(host, match);
  expect(stateOf(host).rounds[1].tables[0].winner).toBe(0);
});

test("a guest can't overturn the host's correction, but can still add another's Bunco", async () => {
  const { host, ann } = await startParty();
  await ann.move({ type: "report", ...TABLE, winner: 0, buncos: [0, 1] });
  await inStep(host, ann);
  await host.move({ type: "correct", ...TABLE, winner: 1, buncos: [1] });
  await inStep(host, ann);
  const changes = ["amend", "correct"].map((type) => ({ type, ...TABLE, winner: 0 }));
  for (const move of [
    ...changes,
    { type: "take-back", ...TABLE },
    bunco(0),
    { ...bunco(1), type: "unmark" },
  ]) {
    expect([await ann.move(move), ann.getView().notice]).toEqual([
      false,
      expect.stringContaining("The host has corrected"),
    ]);
  }
  expect(await ann.move(bunco(2))).toBe(true);
  await inStep(host, ann);
  await host.move({ type: "take-back", ...TABLE });
  await inStep(host, ann);
  expect([await ann.move({ ...changes[0], type: "report" }), await ann.move(changes[0])]).toEqual([
    true,
    true,
  ]);
});

test("a stand-in keeps the night going and no more", async () => {
  const { host, ann } = await startParty({ RATTLECUP_SILENCE_SECONDS: "1" });
  host.stop();
  await eventually(() =>
    expect(ann.getView()).toMatchObject({ isStandInHost: true, isHost: false }),
  );
  const beyond = [
    { type: "end" },
    { type: "leave", player: 1 },
    { type: "rename", player: 1, name: "X" },
    { type: "prizes", stake: 1, shares: {} },
  ];
  for (const move of beyond) expect(await ann.move(move)).toBe(false);
  expect(await ann.remove(0)).toBe(false);
  for (let game = ann.getView().room.game; !game.isOver; game = ann.getView().room.game) {
    expect(await ann.move(game.legalMoves()[0])).toBe(true);
  }
  expect(await ann.move({ type: "reopen" })).toBe(false);
});

test("the host renames a guest, whose phone keeps its seat, and takes up an ended night", async () => {
  const { host, ann } = await startParty();
  await host.move({ type: "end" });
  await eventually(() => expect(ann.memory.ticket.isOver).toBe(true));
  expect(await host.move({ type: "rename", player: 0, name: "host" })).toBe(false);
  await host.move({ type: "rename", player: 0, name: "Anne" });
  await host.move({ type: "reopen" });
  await eventually(() => expect(ann.memory.ticket.isOver).toBeUndefined());
  expect([ann.getView().me.name, await ann.move(bunco(0))]).toEqual(["Anne", true]);
});
