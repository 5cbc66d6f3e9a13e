import { expect, test } from "vitest";
import { query } from "../../../packages/rooms/e2e/postgres.ts";
import {
  accepted,
  apiOf,
  eventually,
  ROLL,
  refused,
} from "../../../packages/rooms/test/support/api.ts";
import { connect, playOut, startPair } from "../../../packages/rooms/test/support/clients.ts";
import { siteForTest, useDatabases } from "./support.ts";

const databases = useDatabases();
const CHANCE = { type: "score", category: "chance" };
const entriesIn = ({ events }) => events.flatMap(({ entry }) => entry ?? []);

async function twoSites(settings = {}) {
  const env = { ...(await databases.empty("postgresql")), ...settings };
  return [...(await Promise.all([siteForTest(env), siteForTest(env)])), env.DATABASE_URL];
}

test("two processes serve one room, and play racing and repeated requests once", async () => {
  const [one, two, url] = await twoSites();
  const here = await apiOf(one).game();
  const there = here.through(apiOf(two));
  const ann = await here.listen({ person: 0, query: "?presence" });
  const bo = await there.listen({ person: 1, query: "?presence" });
  await eventually(() => {
    for (const { presence } of [ann, bo]) expect(presence?.connected).toEqual([0, 1]);
  });

  const both = [here, there, here, there, here, there];
  const racing = await Promise.all(both.map((room) => room.move(0, 0, ROLL)));
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  const repeated = await Promise.all(both.map((room) => room.move(0, 1, CHANCE, "again")));
  expect(repeated.map((answer) => accepted(answer).at)).toEqual([2, 2, 2, 2, 2, 2]);

  // This move is made while neither process is listening.
  const listeners = `from pg_stat_activity where datname = current_database() and query like 'listen %'`;
  await eventually(async () => expect(await query(url, `select ${listeners}`)).toHaveLength(2));
  expect(await query(url, `select pg_terminate_backend(pid) ${listeners}`)).toHaveLength(2);
  accepted(await there.move(1, 2, ROLL));
  await eventually(() => expect(entriesIn(ann)).toHaveLength(3));

  const { record } = await there.playOn();
  await eventually(() =>
    expect([ann, bo].map(entriesIn)).toEqual([record.entries, record.entries]),
  );
  bo.close();
  await eventually(() => expect(ann.presence.connected).toEqual([0]));
});

test("when a process dies in a computer's turn, another finishes it for whoever comes", async () => {
  const [one, two, url] = await twoSites({ RATTLECUP_COMPUTER_PAUSE_MS: "200" });
  const room = await apiOf(one).lobby(["Ann"]);
  accepted(await room.post(0, "computers", { level: "expert" }));
  accepted(await room.post(0, "start"));
  await room.playOn(1);
  accepted(await room.move(0, 1, CHANCE));
  await one.kill();
  await room.through(apiOf(two)).listen({ person: 0 });
  const waiting = () => query(url, "select code from rooms where computers_turn = 1");
  await eventually(async () => expect(await waiting()).toEqual([]));
  const { record } = await room.through(apiOf(two)).get();
  expect(record.entries.at(-1)).toMatchObject({ player: 1, move: { type: "score" } });
});

test("a database restart heals by itself, and the pages are served meanwhile", async () => {
  const env = await databases.empty("postgresql");
  const site = await siteForTest(env);
  const [ann, bo] = await startPair("yahtzee", { server: site.url });
  expect(await ann.move(ROLL)).toBe(true);

  databases.postgres().crash();
  const late = await siteForTest(env);
  const moving = ann.move(CHANCE);
  for (const down of [site, late]) {
    expect(refused(await apiOf(down).get("health"))).toBe("503 unavailable");
    for (const page of ["/", "/yahtzee", "/api/health/alive"]) {
      expect((await fetch(down.url + page)).status).toBe(200);
    }
  }
  databases.postgres().start();

  expect(await moving).toBe(true);
  bo.stop();
  const moved = await connect({ ticket: bo.memory.ticket, server: late.url });
  await eventually(() => expect(moved.getView().connection).toBe("live"));
  await playOut(ann, moved);
  expect([ann, moved].map((client) => client.getView().verdict.isFair)).toEqual([true, true]);
  expect(accepted(await apiOf(late).get("health"))).toEqual({
    status: "ok",
    database: "postgresql",
  });
  expect(site.output).toContain("Rooms: ");
  const { secret } = ann.getView().room;
  for (const hidden of [ann.memory.ticket.token, bo.memory.ticket.token, secret]) {
    expect(site.output + late.output).not.toContain(hidden);
  }
});
