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

async function ask(room, seat) {
  const device = newDevice(room);
  const { since } = accepted(await as(room, device, "claim", { seat }));
  return { device, answer: (by, admit = true) => room.post(by, "answer", { claim: since, admit }) };
}

/** Ann keeps the game waiting, and Bo lets a device stand in for her. */
async function standIn(room) {
  const { device, answer } = await ask(room, 0);
  skipAhead(61);
  accepted(await answer(1));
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
  test("is let in by a person, never by a bot, which can't hand a seat over either", async () => {
    const room = await (await startServer()).api.lobby();
    const bot = accepted(await room.post(undefined, "join", { name: "mine", bot: "custom" }));
    room.tokens.push(bot.token);
    accepted(await room.post(0, "start"));
    skipAhead(61);
    expect(refused(await room.post(2, "hand-over", { seat: 0 }))).toBe("403 not-yours");
    const { since } = accepted(await as(room, newDevice(room), "claim", { seat: 0 }));
    const answer = { claim: since, admit: true };
    expect(refused(await room.post(2, "answer", answer))).toBe("403 not-yours");
    accepted(await room.post(1, "answer", answer));
  });

  test("has no seat until its owner agrees, and everyone hears of it", async () => {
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
    accepted(await room.post(0, "answer", { claim: since, admit: true }));
    accepted(await room.move(device, 0, ROLL));
    accepted(await room.move(device, 1, { type: "rename", player: 0, name: "Anna" }));
    expect((await room.get()).computerMoves).toBeUndefined();
    await eventually(() =>
      expect(stream.events.filter(({ type }) => type === "device")).toMatchObject([
        { seat: 0, change: "asked" },
        { seat: 0, change: "admitted", by: 0 },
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

  test("can't ask for a lobby's host, a computer or someone who has resigned", async () => {
    const { api } = await startServer();
    const [lobby, game] = [await api.lobby(), await api.game(["Ann", "Bo", "Cy"])];
    accepted(await lobby.post(0, "computers"));
    for (const seat of [0, 2, 9])
      expect(refused(await as(lobby, newDevice(lobby), "claim", { seat }))).toBe("422 not-now");
    const { answer } = await ask(game, 0);
    accepted(await game.post(0, "resign"));
    expect(refused(await answer(1))).toBe("403 not-yours");
    expect(refused(await as(game, newDevice(game), "claim", { seat: 0 }))).toBe("422 not-now");
  });

  test("is let in by another player only when that seat could go to the computer", async () => {
    const room = await (await startServer()).api.lobby(["Ann", "Bo", "Cy"]);
    const forCy = await ask(room, 2);
    skipAhead(61);
    expect(refused(await forCy.answer(0)), "in the lobby").toBe("403 not-yours");
    accepted(await room.post(0, "start"));
    const forAnn = await ask(room, 0);
    expect(refused(await forAnn.answer(1)), "while she has time").toBe("403 not-yours");
    skipAhead(61);
    expect(refused(await forCy.answer(1)), "while nobody waits for him").toBe("403 not-yours");
    accepted(await room.post(1, "hand-over", { seat: 0 }));
    accepted(await forAnn.answer(1));
    expect(await placeOf(room, forAnn.device)).toMatchObject({
      standing: "seated",
      isStandIn: true,
    });
  });

  test.each(["answer", "reclaim"])("is kept out for good by the owner's %s", async (route) => {
    const room = await (await startServer()).api.game();
    if (route === "answer") accepted(await (await ask(room, 0)).answer(0, false));
    else {
      await standIn(room);
      accepted(await room.post(0, "reclaim"));
    }
    const again = await ask(room, 0);
    skipAhead(61);
    expect(refused(await again.answer(1))).toBe("403 not-yours");
    accepted(await room.post(1, "hand-over", { seat: 0 }));
    expect(refused(await again.answer(1))).toBe("403 not-yours");
    accepted(await again.answer(0));
  });

  test("is refused by the owner even when the log is full", async () => {
    const room = await (await startServer({ RATTLECUP_MAX_EVENTS: 5 })).api.game();
    const { device, answer } = await ask(room, 1);
    accepted(await answer(1, false));
    expect((await placeOf(room, device)).standing).toBe("refused");
  });

  test("can ask ten times an hour from one address, and a room takes a hundred requests", async () => {
    const { api, from } = await startServer();
    const room = await api.game();
    const askAgain = async (where) =>
      refused(await as(where, newDevice(room), "claim", { seat: 0 }));
    for (let address = 10; address < 20; address++) {
      const there = room.through(from(`192.0.2.${address}`));
      for (let asked = 0; asked < 10; asked++)
        accepted(await (await ask(there, 0)).answer(1, false));
      if (address === 10) expect(await askAgain(there)).toBe("429 too-many-claims");
    }
    expect(await askAgain(room)).toBe("429 too-many-events");
  });
});

describe("a stand-in", () => {
  test("may play the seat's turns, which are marked, and do nothing else", async () => {
    const room = await (await startServer()).api.game();
    const device = await standIn(room);
    const forBo = await ask(room, 1);
    accepted(await room.move(device, 0, ROLL));
    accepted(await room.move(device, 1, { type: "score", category: "chance" }));
    skipAhead(61);
    const answers = [
      await room.move(device, 2, { type: "rename", player: 0, name: "Loser" }),
      await forBo.answer(device),
      await room.post(device, "hand-over", { seat: 1 }),
    ];
    for (const route of ["pass", "resign", "leave", "reclaim", "rematch", "start", "setup"])
      answers.push(await room.post(device, route));
    expect(answers.map(refused)).toEqual(Array(10).fill("403 not-yours"));
    expect((await room.get()).record.meta.computerMoves).toEqual([0, 1]);
  });

  test.each(["return", "reclaim"])("leaves the owner her full time after a %s", async (route) => {
    const room = await (await startServer()).api.game();
    await standIn(room);
    skipAhead(61);
    accepted(await room.post(0, route));
    expect(refused(await room.post(1, "hand-over", { seat: 0 }))).toBe("422 not-now");
  });

  test.each([
    ["asks for it", (room) => room.post(0, "return")],
    ["takes it back", (room) => room.post(0, "reclaim")],
    ["moves", (room) => room.move(0, 1, ROLL)],
  ])("loses the seat when its owner %s, even with the log full", async (_, comeBack) => {
    const { api, env } = await startServer();
    const room = await api.game();
    const device = await standIn(room);
    accepted(await room.move(device, 0, ROLL));
    const full = await startServer({ ...env, RATTLECUP_MAX_EVENTS: 6 });
    accepted(await comeBack(room.through(full.api)));
    const { at, computerMoves } = await room.get();
    expect(computerMoves).toEqual([0]);
    expect(refused(await room.move(device, at, ROLL))).toBe("401 no-such-token");
    expect((await placeOf(room, device)).standing).toBe("shut-out");
  });
});

test("a resignation that races a reclaim is either refused, or answered and made", async () => {
  const { api } = await startServer();
  for (let race = 0; race < 6; race++) {
    const room = await api.game();
    const device = newDevice(room);
    accepted(await as(room, device, "use-pass", { pass: await passFrom(room, 0) }));
    const requests = [() => room.post(device, "resign"), () => room.post(0, "reclaim")];
    const answers = await Promise.all(
      (race % 2 ? requests.toReversed() : requests).map((send) => send()),
    );
    const { status } = answers[race % 2];
    expect([status, (await room.get()).resigned]).toEqual(
      status === 200 ? [200, [0]] : [401, undefined],
    );
  }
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
