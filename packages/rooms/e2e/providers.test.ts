import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openPool } from "../src/storage/postgres/pool.ts";
import { accepted, eventually, ROLL, refused } from "../test/support/api.ts";
import { startNetwork } from "../test/support/clients.ts";
import { joinedDevices, syncAll } from "../test/support/copies.ts";
import { emptyDatabase, skipAhead, startServer, watchLog } from "../test/support/server.ts";
import { startPooler } from "./pooler.ts";
import { query } from "./postgres.ts";
import { startRelay } from "./relay.ts";

const entriesIn = ({ events }) => events.flatMap(({ entry }) => entry ?? []);
const newUrl = async () => (await emptyDatabase()).DATABASE_URL;

describe.each(["session", "transaction"])("through pgbouncer in %s mode", (mode) => {
  test("servers start together on an empty database, and leave no lock behind", async () => {
    const direct = await newUrl();
    const env = { DATABASE_URL: (await startPooler(direct, mode)).url };
    const servers = await Promise.all([1, 2, 3].map(() => startServer(env)));
    for (const answer of await Promise.all(servers.map(({ api }) => api.get("health")))) {
      expect(accepted(answer)).toEqual({ status: "ok", database: "postgresql" });
    }
    expect(await query(direct, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
  });

  test("devices that race through two serverless processes end with the same games", async () => {
    const env = {
      DATABASE_URL: (await startPooler(await newUrl(), mode)).url,
      RATTLECUP_SERVERLESS: "on",
    };
    const [network, { server }] = [await startNetwork(env), await startServer(env)];
    let requests = 0;
    network.carry = (request) => (requests++ % 2 ? server : network.server).handle(request);
    const devices = await joinedDevices(3);
    for (const [n, device] of devices.entries()) await device.start(`g${n}`);
    await Promise.all(devices.map(({ copy }) => copy.sync()));
    await syncAll(...devices);
    for (const device of devices) expect(device.ids()).toEqual(["g0", "g1", "g2"]);
  });

  test("players on two servers see each other and each other's moves", async () => {
    const log = watchLog();
    const env = { DATABASE_URL: (await startPooler(await newUrl(), mode)).url };
    const here = await (await startServer(env)).api.game();
    const there = here.through((await startServer(env)).api);
    const ann = await here.listen({ person: 0, query: "?presence" });
    const bo = await there.listen({ person: 1, query: "?presence" });
    await eventually(() => {
      for (const { presence } of [ann, bo]) expect(presence?.connected).toEqual([0, 1]);
    });
    accepted(await here.move(0, 0, ROLL));
    await eventually(() => expect(entriesIn(bo)).toHaveLength(1));
    const { record } = await there.playOn();
    await eventually(() => expect(entriesIn(ann)).toEqual(record.entries));

    const deafness = mode === "transaction" ? [expect.stringContaining("NOTIFY isn't heard")] : [];
    await eventually(() => expect(log.mock.calls.flat()).toEqual(deafness));
  });
});

test("when open connections go dead, as in a failover, moves and streams recover", async () => {
  const log = watchLog();
  const direct = await newUrl();
  const relay = await startRelay(direct);
  const here = await (await startServer({ DATABASE_URL: relay.url })).api.game();
  const there = here.through((await startServer({ DATABASE_URL: direct })).api);
  const ann = await here.listen({ person: 0 });
  await Promise.all([1, 2, 3, 4, 5].map(() => here.api.get("health")));
  await eventually(() => expect(relay.sent).toMatch(/listen .*rattlecup_echo.*pg_notify/s));

  relay.dropTraffic();
  accepted(await there.move(0, 0, ROLL));
  // This fails if it is the one that finds the line dead. No later request does.
  expect([200, 503]).toContain((await here.move(0, 1, ROLL, "again")).status);
  expect(log).toHaveBeenCalledWith("Rooms: The database gave no answer in 5 seconds.");
  expect(accepted(await here.move(0, 1, ROLL, "again")).at).toBe(2);
  accepted(await there.move(0, 2, ROLL));
  await eventually(() => expect(entriesIn(ann)).toHaveLength(3));
});

test("a visitor who leaves while the news line connects doesn't keep it from the next", async () => {
  const relay = await startRelay(await newUrl());
  const room = await (await startServer({ DATABASE_URL: relay.url })).api.game();
  await Promise.all([1, 2, 3, 4, 5].map(() => room.api.get("health")));
  relay.isAnswering = false;
  const brief = await room.listen();
  await eventually(() => expect(relay.ignored).toHaveLength(1));
  relay.isAnswering = true;
  brief.close();
  await eventually(() => expect(relay.ignored[0].readableEnded).toBe(true));
  await room.listen();
  await eventually(() => expect(relay.sent).toContain("listen "));
});

test("once everyone has gone, the database is asked nothing", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const direct = await newUrl();
  const relay = await startRelay(direct);
  const { api } = await startServer({ DATABASE_URL: relay.url });
  const ann = await (await api.game()).listen({ person: 0 });
  const present = async () => (await query(direct, "select seats from presence"))[0]?.seats;
  const listeners = () => query(direct, "select 1 from pg_stat_activity where query ^@ 'listen'");
  await eventually(async () =>
    expect([await present(), await listeners()]).toEqual(["[0]", [{ "?column?": 1 }]]),
  );
  ann.close();
  skipAhead(3);
  await eventually(async () => expect([await present(), await listeners()]).toEqual(["[]", []]));

  accepted(await api.get("health"));
  relay.sent = "";
  for (let minute = 0; minute < 60; minute++) {
    skipAhead(60);
    await vi.advanceTimersByTimeAsync(1000);
  }
  // Whatever was sent in that hour has arrived once this has been answered.
  accepted(await api.get("health"));
  expect(relay.sent.match(/select|insert|update|delete|listen/g)).toEqual(["select"]);
});

test("for a private certificate, the log names two remedies, and both work", async () => {
  const log = watchLog();
  const { url, certificate } = await startPooler(await newUrl(), "session", { hasTls: true });
  const health = async (options) =>
    (await startServer({ DATABASE_URL: `${url}?${options}` })).api.get("health");
  expect(refused(await health("sslmode=require"))).toBe("503 unavailable");
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/sslrootcert=FILE.*sslmode=no-verify/));
  accepted(await health(`sslmode=verify-full&sslrootcert=${certificate}`));
  accepted(await health("sslmode=no-verify"));
});

test("a caller who is waiting for a connection as the pool ends still gets one", async () => {
  const pool = openPool(await newUrl());
  (await pool.connect()).release();
  const served = pool.connect().then((client) => client.release());
  await pool.end();
  await expect(served).resolves.toBeUndefined();
});
