import { createRoom } from "@rattlecup/client/online";
import { restoreGame } from "@rattlecup/engine";
import { freeNames } from "@rattlecup/protocol";
import { expect, test } from "vitest";
import { memoryStore } from "../../client/test/memory-store.ts";
import { accepted, eventually, refused } from "./support/api.ts";
import { connect, matchOf, SITE, startNetwork } from "./support/clients.ts";
import { startServer } from "./support/server.ts";

const FIRST = { set: 1, round: 1 };
const roster = (size) => Array.from({ length: size }, (_, index) => `Guest ${index}`);
const report = (table, more) => ({ type: "report", ...FIRST, table, winner: 0, ...more });

/** A night in its first round, whose host does not play. `at(table)` is a guest sitting there. */
async function seatedNight(size) {
  const { api } = await startServer();
  const players = roster(size);
  const room = await api.game(["Host", ...players], "night", { players, sets: 1 });
  accepted(await room.move(0, 0, { type: "seat", ...FIRST }));
  const { tables } = restoreGame((await room.get()).record).state.rounds[0];
  return { room, at: (table, seat = 0) => tables[table - 1].seats[seat] + 1 };
}

test("a hundred guests on one address all hear the bell, and report at the same moment", async () => {
  const { room, at } = await seatedNight(100);
  const phones = await Promise.all(roster(100).map((_, i) => room.listen({ person: i + 1 })));
  accepted(await room.move(at(1), 1, { type: "bell" }));
  await eventually(() => {
    for (const { events } of phones) expect(events.at(-1)?.entry?.move.type).toBe("bell");
  });
  const tables = Array.from({ length: 25 }, (_, index) => index + 1);
  const answers = await Promise.all(tables.map((table) => room.move(at(table), 1, report(table))));
  answers.forEach(accepted);
  expect(accepted(await room.move(0, 27, { type: "seat", set: 1, round: 2 })).at).toBe(28);
});

test("a table's result is stale only after news of that table", async () => {
  const { room, at } = await seatedNight(8);
  accepted(await room.move(at(1), 1, report(1)));
  expect(refused(await room.move(at(1, 1), 1, report(1)))).toBe("409 stale");
  expect(refused(await room.move(at(2), 0, report(2)))).toBe("409 stale");
  const tie = report(2, { scores: [15, 15] });
  expect(refused(await room.move(at(2), 1, tie))).toBe("422 roll-off-needed");
  accepted(await room.move(at(2), 1, report(2)));
  accepted(await room.move(at(1), 2, report(1, { type: "correct", winner: 1 })));
  expect(refused(await room.move(0, 3, report(1, { type: "correct" })))).toBe("409 stale");
});

test("a bell that is delayed into the next round doesn't ring there", async () => {
  const { room } = await seatedNight(4);
  accepted(await room.move(0, 1, report(1)));
  accepted(await room.move(0, 2, { type: "seat", set: 1, round: 2 }));
  expect(refused(await room.move(1, 1, { type: "bell" }))).toBe("409 stale");
  accepted(await room.move(1, 3, { type: "bell" }));
});

test("a guest speaks only for their own table in this round, and the host for any", async () => {
  const { room, at } = await seatedNight(8);
  const others = [report(1), { type: "bell" }, { type: "end" }, { type: "leave", player: 0 }];
  for (const move of others) {
    expect(refused(await room.move(at(2), 1, move))).toBe("403 not-your-turn");
  }
  accepted(await room.move(0, 1, report(1)));
  accepted(await room.move(at(2), 2, report(2)));
  accepted(await room.move(0, 3, { type: "seat", set: 1, round: 2 }));
  const correction = report(2, { type: "correct", winner: 1 });
  expect(refused(await room.move(at(2), 4, correction))).toBe("403 not-your-turn");
  accepted(await room.move(0, 4, correction));
});

test("each guest is one of the names, and the host can free a name or add one", async () => {
  const { room } = await seatedNight(4);
  const join = (name) => room.post(undefined, "join", { name });
  expect(refused(await join("guest 2"))).toBe("422 name-taken");
  expect(refused(await join("Di"))).toBe("422 not-invited");
  accepted(await room.post(0, "remove", { seat: 3 }));
  accepted(await room.move(0, 1, { type: "arrive", name: "Di" }));
  accepted(await join("guest 2"));
  accepted(await join("DI"));
  expect((await room.get()).seats.slice(-2)).toMatchObject([
    { name: "Guest 2", player: 2 },
    { name: "Di", player: 4 },
  ]);
  expect(refused(await room.post(0, "computers"))).toBe("422 not-now");
});

test("a guest's client reports, and keeps the night with a correction made after it", async () => {
  await startNetwork();
  const store = memoryStore();
  const setup = { players: ["Ann", "Bo", "Cy", "Di"], realDice: false };
  const ann = await connect({
    ticket: await createRoom(SITE, { game: "night", name: "ann", setup }),
  });
  const bo = await connect({ ...ann.address, store });
  expect(freeNames(bo.getView().room)).toEqual(["Bo", "Cy", "Di"]);
  await ann.start();
  await ann.move({ type: "seat", ...FIRST });
  await bo.join("Bo");
  const match = matchOf(bo);
  expect(match.play({ type: "end" }).message).toBe("Only the host can do that.");
  expect(match.play(report(1))).toBeUndefined();
  await eventually(() => expect(ann.getView().room.game.length).toBe(2));
  await ann.move({ type: "end" });
  await ann.move(report(1, { type: "correct", winner: 1 }));
  await eventually(async () => {
    expect((await store.list()).summaries).toMatchObject([{ length: 4, dice: "real", seat: 1 }]);
  });
  expect(bo.getView().verdict).toBeUndefined();
});

test("a correction that changes nothing stores nothing", async () => {
  const { room } = await seatedNight(8);
  accepted(await room.move(0, 1, report(1)));
  expect(accepted(await room.move(0, 2, report(1, { type: "correct" }))).at).toBe(2);
  expect(accepted(await room.move(0, 2, report(1, { type: "correct", winner: 1 }))).at).toBe(3);
});
