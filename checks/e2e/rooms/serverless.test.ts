import { readdirSync, readFileSync } from "node:fs";
import { createRoom } from "@rattlecup/client/online";
import { expect, test } from "vitest";
import { startPooler } from "../../../packages/rooms/e2e/pooler.ts";
import { apiOf, eventually, refused } from "../../../packages/rooms/test/support/api.ts";
import { connect, playOwnTurns } from "../../../packages/rooms/test/support/clients.ts";
import { siteForTest, useDatabases } from "./support.ts";

const databases = useDatabases();
const onVercel = (env) => siteForTest({ VERCEL: "1", ...env }, "route handler");

test("a whole game is played on two processes that are killed, singly and together", async () => {
  const { DATABASE_URL } = await databases.empty("postgresql");
  const pooler = await startPooler(DATABASE_URL, "transaction");
  const env = { DATABASE_URL: pooler.url, RATTLECUP_COMPUTER_PAUSE_MS: "50" };
  const sites = await Promise.all([onVercel(env), onVercel(env)]);
  const ann = await connect({
    server: sites[0].url,
    ticket: await createRoom(sites[0].url, { game: "yahtzee", name: "Ann" }),
  });
  const bo = await connect({ ...ann.address, server: sites[1].url });
  expect([await bo.join("Bo"), await ann.addComputer("easy"), await ann.start()]).not.toContain(
    false,
  );
  await eventually(() => expect(bo.getView().room.game).toBeDefined());
  for (const client of [ann, bo]) playOwnTurns(client);

  const game = () => ann.getView().room.game;
  for (const doomed of [[sites[0]], [sites[1]], sites]) {
    expect(game().isOver).toBe(false);
    await Promise.all(doomed.map((site) => site.kill().then(() => site.resume())));
    const goal = game().length + 9;
    await eventually(() => expect(game().length).toBeGreaterThanOrEqual(goal));
  }
  await eventually(() => expect(game().isOver).toBe(true));
  await eventually(() => expect(bo.getView().room.game.entries()).toEqual(game().entries()));
  expect([ann, bo].map((client) => client.getView().verdict.isFair)).toEqual([true, true]);
  for (const site of sites) {
    expect(readdirSync(site.home)).toEqual([]);
    expect(readFileSync(`/proc/${site.pid}/maps`, "utf8")).not.toContain("libsql");
  }
});

test("with no database, the pages work and the rooms say that they aren't set up", async () => {
  const site = await onVercel({});
  const api = apiOf(site);
  for (const answer of [await api.get("health"), await api.post("rooms", {})]) {
    expect(refused(answer)).toBe("501 not-set-up");
  }
  for (const page of ["/", "/yahtzee", "/online", "/api/health/alive"]) {
    expect((await fetch(site.url + page)).status).toBe(200);
  }
  expect(readdirSync(site.home)).toEqual([]);
});
