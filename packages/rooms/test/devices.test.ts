import { randomHex } from "@rattlecup/protocol";
import { describe, expect, test } from "vitest";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { openDatabase, skipAhead, startServer } from "./support/server.ts";

/** Adds a token that has no seat yet, and gives its number among the room's tokens. */
const newDevice = (room) => room.tokens.push(randomHex()) - 1;
const as = (room, device, route, body = {}) =>
  room.post(undefined, route, { token: room.tokens[device], ...body });
const passFrom = async (room, device) => accepted(await room.post(device, "pass")).pass;
const placeOf = async (room, device) => accepted(await as(room, device, "place"));

async function letIn(room, seat, by) {
  const device = newDevice(room);
  const { since } = accepted(await as(room, device, "claim", { seat }));
  accepted(await room.post(by, "answer", { claim: since, admit: true }));
  return device;
}

describe("a pass", () => {
  test("seats one more device, through any process, however many rush to use it", async () => {
    const { api, env } = await startServer();
    const room = await api.game();
    const other = room.through((await startServer(env)).api);
    const pass = await passFrom(room, 0);
    const devices = [newDevice(room), newDevice(room), newDevice(room), newDevice(room)];
    const typed = ` ${pass.slice(0, 4)}-${pass.slice(4)}`.toLowerCase();
    const answers = await Promise.all(
      devices.map((device) => as(device % 2 ? room : other, device, "use-pass", { pass: typed })),
    );
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 422, 422, 422]);
    const winner = devices[answers.findIndex(({ status }) => status === 200)];
    expect(accepted(await as(room, winner, "use-pass", { pass }))).toMatchObject({
      standing: "seated",
      seat: 0,
    });
    accepted(await room.move(winner, 0, ROLL));
    accepted(await room.move(0, 1, ROLL));
    const { rows } = await openDatabase(env).run("select * from seat_passes");
    expect([rows.length, JSON.stringify(rows).includes(pass)]).toEqual([1, false]);
  });

  test("lasts ten minutes, for one room, and until its maker makes another", async () => {
    const { api } = await startServer();
    const [room, other] = [await api.game(), await api.game()];
    const use = async (where, pass) =>
      refused(await as(where, newDevice(where), "use-pass", { pass }));
    const [replaced, pass] = [await passFrom(room, 0), await passFrom(room, 0)];
    expect([await use(room, replaced), await use(other, pass)]).toEqual([
      "422 bad-pass",
      "422 bad-pass",
    ]);
    skipAhead(601);
    expect(await use(room, pass)).toBe("422 bad-pass");
    expect(refused(await room.post(undefined, "pass"))).toBe("401 no-such-token");
  });

  test("can't be guessed at for long, even by a player", async () => {
    const room = await (await startServer({ RATTLECUP_MAX_GUESSES_PER_MINUTE: 3 })).api.game();
    const guess = (pass) => room.post(1, "use-pass", { pass, token: randomHex() });
    const right = await passFrom(room, 0);
    for (let guesses = 0; guesses < 3; guesses++)
      expect(refused(await guess("BBBBBBBB"))).toBe("422 bad-pass");
    expect(refused(await guess(right))).toBe("429 too-many-guesses");
  });
});

describe("someone who says who they are", () => {
  test("has no seat until another player agrees, and everyone hears of it", async () => {
    const room = await (await startServer()).api.game();
    const stream = await room.listen();
    const device = newDevice(room);
    const { since } = accepted(await as(room, device, "claim", { seat: 0 }));
    expect(accepted(await as(room, device, "claim", { seat: 0 }))).toEqual({
      standing: "asking",
      seat: 0,
      since,
    });
    expect(refused(await room.move(device, 0, ROLL))).toBe("401 no-such-token");
    expect(refused(await room.post(device, "answer", { claim: since, admit: true }))).toBe(
      "401 no-such-token",
    );
    expect(refused(await as(room, newDevice(room), "claim", { seat: 0 }))).toBe("422 not-now");
    accepted(await room.post(1, "answer", { claim: since, admit: true }));
    accepted(await room.move(device, 0, ROLL));
    await eventually(() =>
      expect(stream.events.filter(({ type }) => type === "device")).toMatchObject([
        { seat: 0, change: "asked" },
        { seat: 0, change: "admitted", by: 1 },
      ]),
    );
  });

  test("is not let in by a yes that was meant for an earlier request", async () => {
    const room = await (await startServer()).api.game();
    const [first, second] = [newDevice(room), newDevice(room)];
    const { since } = accepted(await as(room, first, "claim", { seat: 0 }));
    skipAhead(601);
    const later = accepted(await as(room, second, "claim", { seat: 0 }));
    accepted(await room.post(1, "answer", { claim: since, admit: true }));
    expect([(await placeOf(room, first)).standing, (await placeOf(room, second)).standing]).toEqual(
      ["refused", "asking"],
    );
    accepted(await room.post(0, "answer", { claim: later.since, admit: false }));
    expect((await placeOf(room, second)).standing).toBe("refused");
  });

  test("can't take a lobby from its maker, or a computer's seat", async () => {
    const room = await (await startServer()).api.lobby();
    accepted(await room.post(0, "computers"));
    for (const seat of [0, 2, 9])
      expect(refused(await as(room, newDevice(room), "claim", { seat }))).toBe("422 not-now");
    expect(refused(await room.post(await letIn(room, 1, 0), "leave"))).toBe("403 not-yours");
  });

  test("can't keep the seat from its first device, resign it, or pass it on for good", async () => {
    const { api, env } = await startServer({ RATTLECUP_MAX_EVENTS: 7 });
    const room = await api.game();
    const thief = await letIn(room, 0, 1);
    const accomplice = newDevice(room);
    accepted(await as(room, accomplice, "use-pass", { pass: await passFrom(room, thief) }));
    const spare = await passFrom(room, accomplice);
    for (const device of [thief, accomplice])
      expect(refused(await room.post(device, "resign"))).toBe("403 not-yours");
    accepted(await room.post(accomplice, "reclaim"));

    // The log is full by now, which must not stand in the way.
    const restarted = room.through((await startServer(env)).api);
    accepted(await restarted.post(0, "reclaim"));
    for (const device of [thief, accomplice]) {
      expect(refused(await room.move(device, 0, ROLL))).toBe("401 no-such-token");
      expect((await placeOf(room, device)).standing).toBe("shut-out");
    }
    expect(refused(await as(room, newDevice(room), "use-pass", { pass: spare }))).toBe(
      "422 bad-pass",
    );
    accepted(await room.move(0, 0, ROLL));
  });

  test("can't fill a room's log with requests", async () => {
    const room = await (await startServer()).api.game();
    for (let asked = 0; asked < 100; asked++) {
      const { since } = accepted(await as(room, newDevice(room), "claim", { seat: 0 }));
      accepted(await room.post(1, "answer", { claim: since, admit: false }));
    }
    expect(refused(await as(room, newDevice(room), "claim", { seat: 0 }))).toBe(
      "429 too-many-events",
    );
  });
});

test("a device's list says how each of its rooms stands, and nothing of a room that isn't its own", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_GUESSES_PER_MINUTE: 2 });
  const [lobby, game] = [await api.lobby(), await api.game()];
  const seats = [
    { code: lobby.code, token: lobby.tokens[0] },
    ...game.tokens.map((token) => ({ code: game.code, token })),
  ];
  const strangers = [
    { code: game.code, token: lobby.tokens[0] },
    { code: "ZZZZZZ", token: randomHex() },
  ];
  const { rooms } = accepted(await api.post("rooms/mine", { seats: [...seats, ...strangers] }));
  expect(rooms.slice(0, 3)).toMatchObject([
    { status: "lobby", isHost: true, rivals: ["Bo"] },
    { status: "playing", isMyTurn: true },
    { status: "playing", isMyTurn: false, mover: "Ann" },
  ]);
  expect(rooms.slice(3)).toEqual(Array(2).fill({ status: "gone", rivals: [] }));
  expect(refused(await api.post("rooms/mine", { seats: strangers }))).toBe("429 too-many-guesses");
  accepted(await api.post("rooms/mine", { seats }));
  expect(refused(await api.post("rooms/mine", { seats: Array(51).fill(seats[0]) }))).toBe(
    "400 malformed",
  );
});
