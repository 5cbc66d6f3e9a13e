import { expect, test } from "vitest";
import { clientAddress } from "../src/http/address.ts";
import { readSettings } from "../src/settings.ts";
import { accepted, eventually, ROLL, refused } from "./support/api.ts";
import { ELSEWHERE, skipAhead, startServer } from "./support/server.ts";

const NEW_ROOM = { game: "bunco", name: "Ann" };

test("new rooms are limited for each address and hour", async () => {
  const { api, from } = await startServer({ RATTLECUP_MAX_ROOMS_PER_HOUR: 1 });
  accepted(await api.post("rooms", NEW_ROOM));
  const answer = await api.post("rooms", NEW_ROOM, { headers: { "x-forwarded-for": ELSEWHERE } });
  expect(refused(answer)).toBe("429 too-many-rooms");
  expect(Number(answer.headers.get("retry-after"))).toBeGreaterThan(3500);
  accepted(await from(ELSEWHERE).post("rooms", NEW_ROOM));
  skipAhead(3601);
  accepted(await api.post("rooms", NEW_ROOM));
});

test("too many guesses hide the right codes too, but not from those who have a seat", async () => {
  const { api, from } = await startServer({ RATTLECUP_MAX_GUESSES_PER_MINUTE: 3 });
  const room = await api.game();
  const guesses = await Promise.all([..."BCDFG"].map((one) => api.get(`rooms/${one.repeat(6)}`)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([404, 404, 404, 429, 429]);
  for (const token of [undefined, "made-up"]) {
    expect(refused(await api.get(`rooms/${room.code}`, { token }))).toBe("429 too-many-guesses");
  }
  accepted(await room.move(0, 0, ROLL));
  await room.through(from(ELSEWHERE)).get();
  skipAhead(61);
  accepted(await api.get(`rooms/${room.code.toLowerCase()}`));
});

test("streams are limited for each address and in all, and a closed one frees one place", async () => {
  const limits = { RATTLECUP_MAX_STREAMS_PER_ADDRESS: 2, RATTLECUP_MAX_STREAMS: 3 };
  const { api, from } = await startServer(limits);
  const here = await api.lobby();
  const there = here.through(from(ELSEWHERE));
  const status = async (room) => (await room.listen()).response.status;
  const first = await here.listen();
  expect([await status(here), await status(here)]).toEqual([200, 429]);
  expect([await status(there), await status(there)]).toEqual([200, 429]);
  first.close();
  expect([await status(here), await status(here)]).toEqual([200, 429]);
});

test("a room's log is limited, but filling it can't keep the game from ending", async () => {
  const room = await (await startServer({ RATTLECUP_MAX_EVENTS: 4 })).api.lobby();
  accepted(await room.post(0, "setup", { setup: { rules: "free" } }));
  const answer = await room.post(0, "setup", { setup: { rules: "none" } });
  expect(refused(answer)).toBe("429 too-many-events");
  accepted(await room.post(0, "start"));
  expect((await room.playOn()).status).toBe("finished");
});

test("a set-up that changes nothing stores nothing, and a room's bytes are limited", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_ROOM_BYTES: 5000 });
  const players = Array.from({ length: 100 }, (_, index) => `Guest ${index}`);
  const room = await api.lobby(["Host"], "night", { players });
  const setUp = (setup) => room.post(0, "setup", { setup });
  for (const same of [{}, { players }]) expect(accepted(await setUp(same)).lastEventId).toBe(2);
  for (const sets of [1, 2, 3]) accepted(await setUp({ sets }));
  expect(refused(await setUp({ sets: 4 }))).toBe("429 too-many-events");
  accepted(await room.post(0, "start"));
});

test("names that look alike are the same name, and one that can't be seen is none", async () => {
  const room = await (await startServer()).api.lobby(["Ann"]);
  const join = async (name) => refused(await room.post(undefined, "join", { name }));
  for (const name of ["An\u200bn", "\u0410nn", "Ａｎｎ\u2800"])
    expect(await join(name)).toBe("422 name-taken");
  expect(await join("\u2800")).toBe("400 malformed");
});

test("with a full log, a silent seat can be handed over and return, but none can leave", async () => {
  const { api } = await startServer({
    RATTLECUP_MAX_EVENTS: 4,
    RATTLECUP_COMPUTER_PAUSE_MS: 60_000,
  });
  const room = await api.game(["Ann", "Bo"]);
  skipAhead(61);
  accepted(await room.post(1, "hand-over", { seat: 0 }));
  expect(refused(await room.post(1, "leave"))).toBe("429 too-many-events");
  accepted(await room.post(0, "return"));
  expect((await room.playOn()).status).toBe("finished");
});

test("a night with a full log takes results, but no more bells or corrections", async () => {
  const { api } = await startServer({ RATTLECUP_MAX_EVENTS: 3 });
  const room = await api.game(["Ann"], "night", { players: ["Ann", "Bo", "Cy", "Di"] });
  const result = { set: 1, round: 1, table: 1, winner: 0 };
  accepted(await room.move(0, 0, { type: "seat", set: 1, round: 1 }));
  accepted(await room.move(0, 1, { type: "report", ...result }));
  for (const move of [{ type: "bell" }, { type: "correct", ...result, winner: 1 }]) {
    expect(refused(await room.move(0, 2, move))).toBe("429 too-many-events");
  }
  expect(accepted(await room.move(0, 2, { type: "end" })).status).toBe("finished");
});

test("nothing is queued for a reader that stops, and it misses nothing if it goes on", async () => {
  const { api } = await startServer();
  const room = await api.game(["Ann", "Bo", "Cy"]);
  const path = `/api/rooms/${room.code}/events`;
  const [slow, stopped] = [await api.send(path, {}), await api.send(path, {})].map(({ body }) =>
    body.getReader(),
  );
  const idsIn = ({ value }) =>
    Buffer.from(value)
      .toString()
      .match(/^id: \d+/gm);
  for (const reader of [slow, stopped]) expect(idsIn(await reader.read())).toHaveLength(5);
  const { lastEventId } = await room.playOn();

  const ids = [...idsIn(await slow.read()), ...idsIn(await slow.read())];
  expect(ids).toEqual(Array.from({ length: lastEventId - 5 }, (_, index) => `id: ${index + 6}`));
  // A stream that ends first hands over all that it has queued.
  skipAhead(3601);
  await stopped.closed;
  expect(await stopped.read()).toEqual({ done: true });
});

test("a quiet stream has a heartbeat", async () => {
  const stream = await (await (await startServer()).api.lobby()).listen();
  await eventually(() => expect(stream.events).toHaveLength(3));
  skipAhead(11);
  await eventually(() => expect(stream.text).toMatch(/\n\n:\n\n$/));
});

test.each([
  [0, "198.51.100.1", "::ffff:192.0.2.1", "192.0.2.1"],
  [1, "198.51.100.1, 192.0.2.7", "127.0.0.1", "192.0.2.7"],
  [2, "198.51.100.1,192.0.2.7:4711, 203.0.113.1", "127.0.0.1", "192.0.2.7"],
  [2, "198.51.100.1", "192.0.2.1", "192.0.2.1"],
  [1, "nonsense", "192.0.2.1", "192.0.2.1"],
  [1, "[2001:DB8:0:1::5]:443", "::1", "2001:db8:0:1"],
  [0, "", "2001:0db8::1:a:b:c:d", "2001:db8:0:1"],
  [0, "", "fe80::1%eth0", "fe80:0:0:0"],
  [0, "198.51.100.1", "", "unknown"],
])("with %i proxies, %j from %j counts as %s", (proxies, forwarded, peer, address) => {
  expect(clientAddress(new Headers({ "x-forwarded-for": forwarded }), peer, { proxies })).toBe(
    address,
  );
});

test("on Vercel, the address is the platform's, and rooms need a database", () => {
  const settings = readSettings({ VERCEL: "1" });
  expect(settings).toMatchObject({ isServerless: true, hasRooms: false });
  const headers = new Headers({ "x-real-ip": "192.0.2.7", "x-forwarded-for": "198.51.100.1" });
  expect(clientAddress(headers, "", settings)).toBe("192.0.2.7");
  expect(readSettings({ VERCEL: "1", DATABASE_URL: "postgres://db/rooms" }).hasRooms).toBe(true);
});

test("a bad setting is named, and a database's address is never repeated", () => {
  expect(readSettings({ RATTLECUP_PROXIES: " 2\r", DATABASE_URL: "" }).proxies).toBe(2);
  for (const value of ["0", "-1", "1.5", "a week"]) {
    expect(() => readSettings({ RATTLECUP_EXPIRY_DAYS: value })).toThrow(/^RATTLECUP_EXPIRY_DAYS/);
  }
  expect(() => readSettings({ DATABASE_URL: "mysql://me:hunter2@db" })).toThrow(
    /^DATABASE_URL must begin with postgres:\/\/\. Unset it to use SQLite\.$/,
  );
});
