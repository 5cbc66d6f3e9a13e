import { expect, test } from "vitest";
import { RoomCache } from "../src/live/room-cache.ts";
import { accepted, refused } from "./support/api.ts";
import { ELSEWHERE, openDatabase, skipAhead, startServer } from "./support/server.ts";

const PLAYERS = ["Ann", "Bo", "Cy", "Di"];
const ROUND = { set: 1, round: 1 };
const RESULT = { ...ROUND, table: 1, winner: 0 };
const NEW_ROOM = { game: "bunco", name: "Ann" };

/** Repeats a request until it is refused, and says how often it was accepted and why it then wasn't. */
async function untilRefused(send) {
  for (let times = 0; times < 200; times++) {
    const answer = await send(times);
    if (answer.status !== 200) return { times, refusal: refused(answer) };
  }
  throw new Error("It was never refused.");
}

async function seatedNight(settings) {
  const started = await startServer(settings);
  const room = await started.api.game(["Ann", "Bo", "Cy"], "night", { players: PLAYERS });
  const play = async (person, move) => room.move(person, (await room.get()).at, move);
  accepted(await play(0, { type: "seat", ...ROUND }));
  return { ...started, room, play };
}

test("a guest has a share of a night, which neither a new name, a new seat nor a restart renews", async () => {
  const { env, room, play } = await seatedNight({ RATTLECUP_MAX_EVENTS: 100 });
  const mark = { type: "mark", ...ROUND, mark: "buncos", player: 1 };
  for (let done = 0; done < 3; done++) accepted(await play(1, mark));
  accepted(await play(1, { type: "rename", player: 1, name: "Bob" }));
  accepted(await room.post(1, "leave"));
  await room.join("Bob");
  expect(await untilRefused(() => play(3, mark))).toEqual({
    times: 3,
    refusal: "429 too-many-events",
  });
  const restarted = room.through((await startServer(env)).api);
  expect(refused(await restarted.move(3, 8, mark))).toBe("429 too-many-events");
  accepted(await play(2, mark));
  accepted(await play(3, { type: "report", ...RESULT }));
});

test("coming and going under new names uses up one share of a lobby", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_EVENTS: 100 });
  const room = await api.lobby(["Ann"]);
  const visit = async (times) => {
    await room.join(`Guest ${times}`);
    return room.post(times + 1, "leave");
  };
  expect((await untilRefused(visit)).times).toBe(5);
  accepted(await room.post(0, "remove", { seat: 6 }));
});

test("a share that was used up in the lobby is whole again when the game starts", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_EVENTS: 100 });
  const room = await api.lobby(["Ann"]);
  for (let visit = 1; visit <= 5; visit++) {
    await room.join("Eve");
    accepted(await room.post(visit, "leave"));
  }
  await room.join("Dee");
  accepted(await room.post(0, "start"));
  accepted(await room.post(6, "leave"));
});

test("in a night that guests have filled, the host can correct, remove and finish, up to a reserve", async () => {
  const { env, room: before, play: playBefore } = await seatedNight({});
  for (let done = 0; done < 20; done++) {
    accepted(await playBefore(1, { type: "mark", ...ROUND, mark: "buncos", player: 1 }));
  }
  const room = before.through((await startServer({ ...env, RATTLECUP_MAX_EVENTS: 20 })).api);
  const play = async (person, move) => room.move(person, (await room.get()).at, move);
  expect(refused(await play(2, { type: "bell" }))).toBe("429 too-many-events");
  accepted(await play(2, { type: "report", ...RESULT }));
  accepted(await play(0, { type: "correct", ...RESULT, winner: 1 }));
  accepted(await room.post(0, "remove", { seat: 1 }));
  expect((await untilRefused(() => play(0, { type: "bell" }))).times).toBe(1);
  expect(accepted(await play(0, { type: "end" })).status).toBe("finished");
});

/** Stores a megabyte, as changes to the roster of a night. */
async function storeMegabyte(api) {
  const players = Array.from({ length: 100 }, (_, index) => "🎲".repeat(38) + index);
  const room = await api.lobby(["Host"], "night", { players });
  return untilRefused((times) => room.post(0, "setup", { setup: { sets: 1 + (times % 2) } }));
}

test("an address stores only so much in a day, but its games can finish", async () => {
  const { api, from } = await startServer({ RATTLECUP_MAX_MB_PER_DAY: 1 });
  const game = await api.game(["Ann"]);
  expect((await storeMegabyte(api)).refusal).toBe("429 too-many-bytes");
  expect(refused(await api.post("rooms", NEW_ROOM))).toBe("429 too-many-bytes");
  accepted(await from(ELSEWHERE).post("rooms", NEW_ROOM));
  expect((await game.playOn()).status).toBe("finished");
  skipAhead(86_401);
  accepted(await api.post("rooms", NEW_ROOM));
});

test("a full server makes no rooms until some have gone, but its games can finish", async () => {
  const { api, env } = await startServer({ RATTLECUP_MAX_STORED_MB: 1 });
  const game = await api.game(["Ann"]);
  expect((await storeMegabyte(api)).refusal).toBe("429 too-many-bytes");
  const other = (await startServer(env)).from(ELSEWHERE);
  expect(refused(await other.post("rooms", NEW_ROOM))).toBe("429 too-many-bytes");
  expect((await game.playOn()).status).toBe("finished");
  await openDatabase(env).run(`delete from rooms where code != '${game.code}'`);
  skipAhead(601);
  accepted(await other.post("rooms", NEW_ROOM));
});

test("a room's size is kept with each event, and worked out for rooms from before that", async () => {
  const { api, env } = await startServer();
  await (await api.game(["Zoë"])).playOn(3);
  const { db, run } = openDatabase(env);
  const size = async () => Number((await run("select bytes from rooms")).rows[0].bytes);
  const rows = await db.selectFrom("events").selectAll().execute();
  const bytes = Buffer.byteLength(rows.map(({ body, request }) => body + (request ?? "")).join(""));
  expect(await size()).toBe(bytes);
  await run("alter table rooms drop column bytes");
  await run("delete from rattlecup_migrations where name = '4-sizes'");
  accepted(await (await startServer(env)).api.get("health"));
  expect(await size()).toBe(bytes);
});

test("a room's subscriptions are limited, and end with their seat or device", async () => {
  // Nothing is sent to this address, as a lobby that is left alone has no notifications.
  const host = "http://127.0.0.1:4339";
  const settings = { RATTLECUP_PUSH_HOSTS: host, RATTLECUP_MAX_ROOM_BYTES: 20_000 };
  const { api, env } = await startServer(settings);
  const room = await api.lobby(PLAYERS.slice(0, 3));
  const { pass } = accepted(await room.post(2, "pass"));
  room.tokens.push("c".repeat(64));
  accepted(await room.post(undefined, "use-pass", { pass, token: room.tokens[3] }));
  const keys = { p256dh: "A".repeat(87), auth: "A".repeat(22) };
  const subscription = { endpoint: `${host}/${"x".repeat(1900)}`, keys };
  for (const person of [1, 3, 3]) accepted(await room.post(person, "push", { subscription }));
  expect(refused(await room.post(2, "push", { subscription }))).toBe("429 too-many-events");

  const { run } = openDatabase(env);
  const stored = async () => (await run("select code from push_subscriptions")).rows.length;
  accepted(await room.post(0, "remove", { seat: 1 }));
  expect(await stored()).toBe(1);
  accepted(await room.post(2, "reclaim"));
  expect(await stored()).toBe(0);
});

test("the cache keeps only so many bytes, and still finds a room that is held elsewhere", () => {
  const cache = new RoomCache(100);
  const rooms = [30, 40, 50].map((bytesInMemory) => ({
    room: { code: `ROOM${bytesInMemory}` },
    log: { bytesInMemory },
  }));
  for (const place of [0, 1, 0, 2]) cache.keep(rooms[place]);
  expect(cache.bytes).toBe(80);
  expect(cache.get("ROOM40")).toBe(rooms[1]);
  skipAhead(121);
  cache.trim();
  expect(cache.bytes).toBe(0);
});
