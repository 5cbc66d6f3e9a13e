import { createHash } from "node:crypto";
import { loadGame } from "@rattlecup/engine";
import { describe, expect, test } from "vitest";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { startServer } from "./support/server.ts";

describe("a game", () => {
  test.each(["yahtzee", "bunco"])(
    "of %s ends in a saved game that can be checked",
    async (kind) => {
      const { api } = await startServer();
      const room = await api.lobby(["Ann", "Bo"], kind);
      const lobby = await room.get();
      expect(lobby).toMatchObject({ status: "lobby", at: 0, record: null });
      expect(accepted(await room.post(0, "start", { nonce: "last" })).status).toBe("playing");

      const { status, at, record, commitment } = await room.playOn();
      expect([status, at, commitment]).toEqual([
        "finished",
        record.entries.length,
        lobby.commitment,
      ]);
      expect(record.dice).toMatchObject({ commitment, nonces: ["from Bo", "last"] });
      expect(createHash("sha256").update(record.dice.secret, "hex").digest("hex")).toBe(commitment);
      const game = loadGame(JSON.stringify(record));
      expect([game.isOver, game.state.players]).toEqual([true, [{ name: "Ann" }, { name: "Bo" }]]);
      expect(refused(await room.move(0, at, record.entries[0].move))).toBe("422 game-over");
    },
  );

  test("refuses each kind of wrong move with its own status, and changes nothing", async () => {
    const { api } = await startServer();
    const room = await api.lobby();
    expect(refused(await room.move(0, 0, ROLL))).toBe("422 not-now");
    accepted(await room.post(0, "start"));
    accepted(await room.move(0, 0, ROLL));
    const before = await room.get();

    expect(refused(await room.move(0, 0, ROLL))).toBe("409 stale");
    expect(refused(await room.move(0, 2, ROLL))).toBe("409 stale");
    expect(refused(await room.move(1, 1, ROLL))).toBe("403 not-your-turn");
    expect(refused(await room.move(2, 1, ROLL))).toBe("401 no-such-token");
    const all = { type: "roll", keep: [0, 1, 2, 3, 4] };
    expect(refused(await room.move(0, 1, all))).toBe("422 nothing-to-roll");
    for (const move of [{ type: "hint" }, { type: "undo", entry: 0 }, { ...ROLL, keep: [5] }]) {
      expect(refused(await room.move(0, 1, move))).toBe("400 malformed-move");
    }
    expect(await room.get()).toEqual(before);
  });

  test("plays a repeated request once, even after a restart", async () => {
    const first = await startServer();
    const room = await first.api.game();
    const answers = await Promise.all([1, 2, 3].map(() => room.move(0, 0, ROLL, "mine")));
    await first.server.close();
    const again = room.through((await startServer(first.env)).api);
    answers.push(await again.move(0, 0, ROLL, "mine"));
    for (const answer of answers) expect(accepted(answer)).toEqual(answers[0].body);
    expect((await again.get()).at).toBe(1);
  });

  test("lets two seats use the same name for their requests", async () => {
    const room = await (await startServer()).api.game();
    accepted(await room.move(0, 0, ROLL, 1));
    accepted(await room.move(0, 1, { type: "score", category: "chance" }, 2));
    expect(accepted(await room.move(1, 2, ROLL, 1)).at).toBe(3);
  });

  test("plays one of several racing moves, through one server or two", async () => {
    const { api, env } = await startServer();
    const room = await api.game();
    const other = room.through((await startServer(env)).api);
    await other.get();
    const answers = await Promise.all([room, other, room, other].map((r) => r.move(0, 0, ROLL)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(await other.get()).toEqual({ ...(await room.get()), at: 1 });
  });

  test("keeps many rooms apart when they all move at once", async () => {
    const { api, env } = await startServer();
    const rooms = await Promise.all(Array.from({ length: 120 }, () => api.game(["Ann"])));
    const answers = await Promise.all(rooms.map((room) => room.move(0, 0, ROLL)));
    const reader = (await startServer(env)).api;
    const stored = await Promise.all(rooms.map((room) => room.through(reader).get()));
    expect(stored.map(({ record }) => record.entries)).toEqual(answers.map((a) => a.body.entries));
    expect(new Set(stored.map(({ commitment }) => commitment)).size).toBe(120);
  });
});

describe("the events", () => {
  test("count the room's own log, arrive as they happen and resume after an id", async () => {
    const room = await (await startServer()).api.lobby();
    const live = await room.listen();
    accepted(await room.post(0, "start"));
    const { entries } = accepted(await room.move(0, 0, ROLL));
    await eventually(() => expect(live.events).toHaveLength(5));
    const log = live.events.map(({ id, type }) => `${id} ${type}`);
    expect(log).toEqual(["1 opened", "2 joined", "3 joined", "4 started", "5 entry"]);
    expect(live.events[4].entry).toEqual(entries[0]);

    const resumed = await room.listen({ after: "3" });
    await eventually(() => expect(resumed.events).toEqual(live.events.slice(3)));
    expect((await room.listen({ after: "6" })).response.status).toBe(409);
    expect((await room.listen({ after: "-1" })).response.status).toBe(400);
  });
});

describe("a rematch", () => {
  test("keeps the rules", async () => {
    const { api } = await startServer();
    const room = await api.game(["Ann"], "yahtzee", { rules: "free" });
    await room.playOn();
    const { rematch } = accepted(await room.post(0, "rematch"));
    expect(accepted(await api.get(`rooms/${rematch}`)).setup).toEqual({ rules: "free" });
  });

  test("is one new room for everyone, with the same computers", async () => {
    const { api } = await startServer();
    const room = await api.lobby(["Ann", "Bo"], "bunco");
    accepted(await room.post(0, "computers", { level: "easy" }));
    accepted(await room.post(0, "start"));
    expect(refused(await room.post(0, "rematch"))).toBe("422 not-now");
    const { commitment } = await eventually(async () => {
      const now = await room.get();
      for (const person of [0, 1]) {
        for (const type of ["roll", "call"]) await room.move(person, now.at, { type });
      }
      expect(now.status).toBe("finished");
      return now;
    });

    const answers = await Promise.all([room.post(0, "rematch"), room.post(1, "rematch")]);
    const [code, sameCode] = answers.map((answer) => accepted(answer).rematch);
    expect(sameCode).toBe(code);
    accepted(await api.post(`rooms/${code}/join`, { name: "Bo" }, { token: room.tokens[1] }));
    const next = accepted(await api.get(`rooms/${code}`));
    expect(next).toMatchObject({
      game: "bunco",
      host: 1,
      seats: [{ bot: "easy" }, { name: "Bo" }],
    });
    expect(next.commitment).not.toBe(commitment);
  });
});
