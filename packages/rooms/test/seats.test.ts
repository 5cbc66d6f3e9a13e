import { restoreGame } from "@rattlecup/engine";
import { describe, expect, test } from "vitest";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { openDatabase, skipAhead, startServer } from "./support/server.ts";

const CHANCE = { type: "score", category: "chance" };
const stateOf = async (room) => restoreGame((await room.get()).record).state;

describe("the lobby", () => {
  test("is the host's to arrange, until the game starts", async () => {
    const room = await (await startServer()).api.lobby(["Ann", "Bo", "Cy"]);
    const requests = { setup: { setup: { rules: "free" } }, computers: {}, remove: { seat: 1 } };
    for (const [route, body] of Object.entries({ ...requests, start: {} })) {
      expect(refused(await room.post(2, route, body))).toBe("403 not-yours");
      expect(refused(await room.post(undefined, route, body))).toBe("401 no-such-token");
      accepted(await room.post(0, route, body));
    }
    const { record, seats } = accepted(await room.post(0, "start"));
    const players = [{ name: "Ann" }, { name: "Cy" }, { name: "Pip", bot: "medium" }];
    expect([record.config, record.dice.nonces]).toEqual([{ players, rules: "free" }, ["from Cy"]]);
    expect(seats.map(({ seat, player }) => `${seat}:${player}`)).toEqual(["0:0", "2:1", "3:2"]);
    expect(refused(await room.move(1, 0, ROLL))).toBe("401 no-such-token");
    for (const [route, body] of Object.entries(requests)) {
      expect((await room.post(0, route, body)).status).toBe(422);
    }
    expect(refused(await room.post(undefined, "join", { name: "Di" }))).toBe("422 no-seat");
  });

  test("gives a name to one person, and seats eight however many rush in", async () => {
    const room = await (await startServer()).api.lobby(["Zoë"]);
    const join = (name) => room.post(undefined, "join", { name });
    expect(refused(await join(" ZOE\u0308"))).toBe("422 name-taken");
    const answers = await Promise.all([..."ABCDEFGHIJ"].map(join));
    expect(answers.flatMap(({ body }) => body.seat ?? []).sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(refused(await room.post(0, "computers"))).toBe("422 no-seat");
  });

  test("refuses rules that the engine does not know", async () => {
    const room = await (await startServer()).api.lobby();
    const { body } = await room.post(0, "setup", { setup: { rules: "mine" } });
    expect(body.error.message).toBe('The rules must be one of forced, free, none, not "mine".');
  });
});

describe("the host", () => {
  test("who leaves is followed by the next person, never by a computer", async () => {
    const room = await (await startServer()).api.lobby(["Ann"]);
    accepted(await room.post(0, "computers"));
    await room.join("Bo");
    expect(accepted(await room.post(0, "leave")).host).toBe(2);
    expect(accepted(await room.post(1, "start")).status).toBe("playing");
  });

  test("is waited for in the lobby, however long she is off sending the link", async () => {
    const { api } = await startServer();
    const [lobby, game] = [await api.lobby(), await api.game()];
    for (const room of [lobby, game]) await room.listen({ person: 1 });
    skipAhead(3000);
    await eventually(async () => expect((await game.get()).host).toBe(1));
    expect((await lobby.get()).host).toBe(0);
    expect(refused(await lobby.post(1, "remove", { seat: 0 }))).toBe("403 not-yours");
  });

  test("can keep a removed person out, under any name, and let them back in", async () => {
    const room = await (await startServer()).api.lobby();
    const [, token] = room.tokens;
    accepted(await room.post(0, "remove", { seat: 1 }));
    expect(accepted(await room.post(undefined, "place", { token }))).toEqual({
      standing: "removed",
    });
    for (const body of [{ name: "bo" }, { name: "Not Bo", token }]) {
      expect(refused(await room.post(undefined, "join", body))).toBe("403 removed");
    }
    await room.join("Cy");
    expect(refused(await room.post(2, "readmit", { seat: 1 }))).toBe("403 not-yours");
    accepted(await room.post(0, "readmit", { seat: 1 }));
    expect(accepted(await room.post(undefined, "join", { name: "Bo", token })).seat).toBe(3);
  });

  test("who vanishes is followed by someone who is there, until they return", async () => {
    const room = await (await startServer()).api.game(["Ann", "Bo", "Cy"]);
    const cy = await room.listen({ person: 2, query: "?presence" });
    await room.listen();
    await eventually(() => expect(cy.presence).toEqual({ connected: [2], watchers: 1 }));
    await room.listen({ person: 2 });
    expect((await room.get()).host).toBe(0);
    skipAhead(121);
    await eventually(async () => expect((await room.get()).host).toBe(2));
    expect(cy.isOver, "a stream with presence is short").toBe(true);
    await room.listen({ person: 0 });
    await eventually(async () => expect((await room.get()).host).toBe(0));
  });
});

describe("the computer", () => {
  test("finishes the turn of someone silent, until they return", async () => {
    const room = await (await startServer()).api.game();
    accepted(await room.move(0, 0, ROLL));
    expect(refused(await room.post(1, "hand-over", { seat: 0 }))).toBe("422 not-now");
    skipAhead(61);
    expect(refused(await room.post(0, "hand-over", { seat: 1 }))).toBe("422 not-now");
    accepted(await room.post(1, "hand-over", { seat: 0 }));
    await eventually(async () => expect((await stateOf(room)).player).toBe(1));
    expect(refused(await room.post(0, "hand-over", { seat: 1 }))).toBe("403 not-yours");
    expect(accepted(await room.post(0, "return")).seats[0].isAway).toBe(false);
  });

  test("stands in only after days, in a game over days", async () => {
    const room = await (await startServer()).api.lobby();
    expect(accepted(await room.post(0, "setup", { setup: {}, pace: "days" })).pace).toBe("days");
    accepted(await room.post(0, "start"));
    skipAhead(71 * 3600);
    expect((await room.post(1, "hand-over", { seat: 0 })).body.error.message).toContain("72 hours");
    skipAhead(3601);
    accepted(await room.post(1, "hand-over", { seat: 0 }));
  });

  test("gives a seat back to a person who makes its move, but not for a refused one", async () => {
    const room = await (await startServer({ RATTLECUP_COMPUTER_PAUSE_MS: 600_000 })).api.game();
    accepted(await room.post(0, "leave"));
    expect(refused(await room.move(0, 0, CHANCE))).toBe("422 roll-first");
    expect((await room.get()).seats[0].isAway).toBe(true);
    accepted(await room.move(0, 0, ROLL));
    expect((await room.get()).seats[0].isAway).toBe(false);
  });

  test("stands in for a host who leaves, but waits when everyone has", async () => {
    const { api, env } = await startServer();
    const room = await api.game();
    expect(accepted(await room.post(0, "leave")).host).toBe(1);
    await eventually(async () => expect((await stateOf(room)).player).toBe(1));
    const { at } = accepted(await room.post(1, "leave"));
    const { rows } = await openDatabase(env).run("select computers_turn from rooms");
    expect(rows).toEqual([{ computers_turn: 0 }]);
    expect(accepted(await room.post(1, "return")).at).toBe(at);
  });

  test("has its turn picked up by the next server to start", async () => {
    const first = await startServer({ RATTLECUP_COMPUTER_PAUSE_MS: 600_000 });
    const room = await first.api.lobby(["Ann"]);
    accepted(await room.post(0, "computers"));
    accepted(await room.post(0, "start"));
    accepted(await room.move(0, 0, ROLL));
    accepted(await room.move(0, 1, CHANCE));
    first.server.drain();
    await startServer({ ...first.env, RATTLECUP_COMPUTER_PAUSE_MS: 0 });
    await eventually(async () => expect(await stateOf(room)).toMatchObject({ round: 2 }));
  });
});
