import { expect, test } from "vitest";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { openDatabase, setClock, skipAhead, startServer } from "./support/server.ts";

const DAY = 86_400;

/** Waits until these are the rooms that a sweep has marked as expired. */
function untilMarked({ run }, ...rooms) {
  return eventually(async () => {
    const { rows } = await run("select code from rooms where expired_at is not null");
    expect(rows).toEqual(rooms.map(({ code }) => ({ code })));
  });
}

test("a room expires thirty days after its last event, and is deleted a week later", async () => {
  const { api, env } = await startServer();
  const database = openDatabase(env);
  const [idle, busy] = [await api.game(), await api.game()];
  skipAhead(29 * DAY);
  await idle.get();
  accepted(await busy.move(0, 0, ROLL));
  skipAhead(2 * DAY);
  const answer = await idle.move(0, 0, ROLL);
  expect([refused(answer), answer.body.error.isKept]).toEqual(["404 no-such-room", true]);
  await untilMarked(database, idle);

  skipAhead(8 * DAY);
  await busy.get();
  await eventually(async () => {
    const { rows } = await database.run("select code from rooms union select code from events");
    expect(rows).toEqual([{ code: busy.code }]);
  });
});

test.each([31, 3650])("one start with the clock %i days ahead loses nothing", async (days) => {
  const { api, env, server } = await startServer();
  const room = await api.game();
  await server.close();

  setClock(days * DAY);
  const wrong = await startServer(env);
  expect(refused(await wrong.api.get(`rooms/${room.code}`))).toBe("404 no-such-room");
  const database = openDatabase(env);
  await untilMarked(database, room);
  await wrong.server.close();

  setClock(-days * DAY);
  accepted(await room.through((await startServer(env)).api).move(0, 0, ROLL));
  await untilMarked(database);
});

test("with the clock set back, heartbeats go on, silence is noticed and no wait grows", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_ROOMS_PER_HOUR: 1 });
  const room = await api.game();
  const stream = await room.listen();
  await eventually(() => expect(stream.events).toHaveLength(4));
  setClock(-DAY);
  skipAhead(11);
  await eventually(() => expect(stream.text).toMatch(/\n\n:\n\n$/));
  skipAhead(60);
  accepted(await room.post(1, "hand-over", { seat: 0 }));
  const answer = await api.post("rooms", { game: "bunco", name: "Cy" });
  expect(answer.headers.get("retry-after")).toBe("3600");
});

test("setting the clock forward makes nobody silent", async () => {
  const room = await (await startServer()).api.game();
  setClock(3600);
  expect(refused(await room.post(1, "hand-over", { seat: 0 }))).toBe("422 not-now");
});

test("on a serverless host, a stream ends within 25 seconds", async () => {
  const room = await (await startServer({ RATTLECUP_SERVERLESS: "on" })).api.lobby();
  const streams = [await room.listen(), await room.listen({ query: "?presence" })];
  skipAhead(25);
  await eventually(() => expect(streams.map(({ isOver }) => isOver)).toEqual([true, true]));
});
