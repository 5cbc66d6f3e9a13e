import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadGame } from "@rattlecup/engine";
import { expect, onTestFinished, test } from "vitest";
import { accepted, eventually, ROLL, refused, TestRoom } from "./support/api.ts";
import { emptyDatabase, openDatabase, setClock, startServer, watchLog } from "./support/server.ts";

async function databaseFrom(sample: string) {
  const env = await emptyDatabase();
  const { run } = openDatabase(env);
  const dump = readFileSync(new URL(`samples/${sample}`, import.meta.url), "utf8");
  for (const statement of dump.trim().split(";\n")) await run(statement);
  return { env, run };
}

test("a database with passes and push opens, with its pass and its subscription", async () => {
  const { env, run } = await databaseFrom("rooms-with-devices.sql");
  setClock((1_798_563_730_000 - Date.now()) / 1000);
  const { api } = await startServer({ ...env, RATTLECUP_PUSH_HOSTS: "off" });
  const room = new TestRoom(api, "WSDCPP", ["a".repeat(64), "c".repeat(64)]);
  expect((await room.get()).at).toBe(1);
  expect((await run("select checked from push_subscriptions")).rows).toEqual([{ checked: 5 }]);
  accepted(await room.post(undefined, "use-pass", { pass: "377B2PSN", token: room.tokens[1] }));
  expect((await room.playOn()).status).toBe("finished");
});

test("a database of the first release opens, and its game carries on", async () => {
  const { env } = await databaseFrom("rooms-v1.sql");
  const { api } = await startServer({ ...env, RATTLECUP_EXPIRY_DAYS: 1_000_000 });

  const room = new TestRoom(api, "KTB4XW", ["a".repeat(64), "b".repeat(64)]);
  expect(accepted(await room.move(0, 0, ROLL, "first")).at).toBe(2);
  const { pass } = accepted(await room.post(1, "pass"));
  room.tokens[1] = "c".repeat(64);
  accepted(await room.post(undefined, "use-pass", { pass, token: room.tokens[1] }));
  const game = loadGame(JSON.stringify((await room.playOn()).record));
  expect(game.state).toMatchObject({ rules: "free", players: [{ name: "Ann" }, { name: "Bo" }] });
});

test("a database that a newer release has upgraded is left alone, and the log says why", async () => {
  const log = watchLog();
  const { api, env } = await startServer();
  await api.lobby();
  await openDatabase(env).run("insert into rattlecup_migrations values ('99-future')");
  expect(refused(await (await startServer(env)).api.get("health"))).toBe("503 unavailable");
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/newer Rattlecup \(migration 99-future/));
});

test("another app's migrations in the same database make no difference", async () => {
  const env = await emptyDatabase();
  const { run } = openDatabase(env);
  await run("create table kysely_migration (name varchar(255), timestamp varchar(255))");
  await run("insert into kysely_migration values ('2024-shop', '2024-01-01')");
  await (await startServer(env)).api.game();
  expect((await run("select name from kysely_migration")).rows).toEqual([{ name: "2024-shop" }]);
});

test("a room from the first release opens, whose names look alike or are blank", async () => {
  const { api, env } = await startServer();
  const room = await api.lobby(["Ann", "Bo", "Cy"]);
  const { run } = openDatabase(env);
  await run(
    `update events set body = replace(replace(body, '"Bo"', '"An\u200bn"'), '"Cy"', '"\u2800"')`,
  );
  const old = room.through((await startServer(env)).api);
  accepted(await old.post(0, "start"));
  const { seats, record } = await old.playOn();
  expect(seats.map(({ player }) => player)).toEqual([0, 1, 2]);
  const { players } = loadGame(JSON.stringify(record)).state;
  expect(players).toEqual([{ name: "Ann" }, { name: "An\u200bn" }, { name: "\u2800" }]);
});

test("a move that can't be stored is neither acknowledged nor sent on", async () => {
  const log = watchLog();
  const { api, env } = await startServer();
  const room = await api.game();
  const stream = await room.listen();
  const { run } = openDatabase(env);
  await run("alter table rooms rename column active_at to broken");
  expect(refused(await room.move(0, 0, ROLL, "retried"))).toBe("503 unavailable");
  expect([(await room.get()).at, stream.events.length]).toEqual([0, 4]);
  expect(log).toHaveBeenCalledWith(expect.stringContaining("active_at"));

  await run("alter table rooms rename column broken to active_at");
  expect(accepted(await room.move(0, 0, ROLL, "retried")).at).toBe(1);
  await eventually(() => expect(stream.events).toHaveLength(5));
});

test("a damaged room is named in the log, and the others still open", async () => {
  const log = watchLog();
  const { api, env } = await startServer();
  const [damaged, sound] = [await api.game(), await api.game()];
  await openDatabase(env).run(`update events set body = '{' where code = '${damaged.code}'`);
  const restarted = (await startServer(env)).api;
  expect(refused(await restarted.get(`rooms/${damaged.code}`))).toBe("503 unavailable");
  expect(log).toHaveBeenCalledWith(`Rooms: Event 1 of room ${damaged.code} can't be read.`);
  accepted(await sound.through(restarted).move(0, 0, ROLL));
});

test("a file that is no database is left as it is, and the server recovers once it has gone", async () => {
  watchLog();
  const home = mkdtempSync(join(tmpdir(), "rattlecup-rooms-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [file, text] = [join(home, "rooms.db"), "Not a database. ".repeat(100)];
  writeFileSync(file, text);
  const { api } = await startServer({ RATTLECUP_HOME: home });
  expect(refused(await api.get("health"))).toBe("503 unavailable");
  expect(readFileSync(file, "utf8")).toBe(text);
  rmSync(file);
  expect(accepted(await api.get("health"))).toEqual({ status: "ok", database: "sqlite" });
});

test("a move takes its seat back through a process that had not heard of the hand-over", async () => {
  const { api, env } = await startServer({ RATTLECUP_COMPUTER_PAUSE_MS: 600_000 });
  const here = await api.game();
  const there = here.through((await startServer(env)).api);
  await there.get();
  accepted(await here.post(0, "leave"));
  accepted(await there.move(0, 0, ROLL));
  expect(await here.get()).toMatchObject({ at: 1, seats: [{ isAway: false }, {}] });
});

test("a stored night still gives the die by table and seat, and a new one to the last mark", async () => {
  const { api, env } = await startServer();
  const room = await api.game(["Host"], "night", { players: ["Ann", "Bo", "Cy", "Di"] });
  const first = { set: 1, round: 1 };
  const stateIn = async (one) => loadGame(JSON.stringify((await one.get()).record)).state;
  accepted(await room.move(0, 0, { type: "seat", ...first }));
  const { seats } = (await stateIn(room)).rounds[0].tables[0];
  for (const player of [seats[3], seats[0]])
    accepted(await room.move(0, 1, { type: "mark", ...first, mark: "buncos", player }));
  expect((await stateIn(room)).dieHolder).toBe(seats[0]);

  const { run } = openDatabase(env);
  await run(`update events set body = replace(body, ',"dieRule":"last-marked"', '')`);
  expect((await stateIn(room.through((await startServer(env)).api))).dieHolder).toBe(seats[3]);
});
