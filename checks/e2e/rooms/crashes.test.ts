import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { loadGame } from "@rattlecup/engine";
import { expect, test } from "vitest";
import {
  accepted,
  apiOf,
  eventually,
  ROLL,
  refused,
  simpleMove,
} from "../../../packages/rooms/test/support/api.ts";
import { MOUNTS, Site } from "./site.ts";
import { DATABASES, siteForTest, useDatabases } from "./support.ts";

const databases = useDatabases();
const NAMES = ["Ann", "Bo", "Cy", "Di"];

/** Plays in a room as fast as it can, and notes each entry that the server acknowledges. */
async function playerIn(room) {
  let game = loadGame(JSON.stringify((await room.get()).record));
  return {
    room,
    acknowledged: () => game.entries(),
    /** A move that gets no answer is sent again next time, under the same id. */
    async play(onMove) {
      while (!game.isOver) {
        const { length, state } = game;
        const answer = await room
          .move(state.player, length, simpleMove(game), length)
          .catch(() => {});
        if (!answer) return;
        expect(accepted(answer).entries).toHaveLength(1);
        game = game.append(answer.body.entries[0]).game;
        onMove();
      }
    },
  };
}

test.concurrent.for(DATABASES)("kills lose no acknowledged move: %s", async (kind, run) => {
  const site = await Site.start(await databases.empty(kind));
  run.onTestFinished(() => site.remove());
  const rooms = await Promise.all([1, 2, 3, 4].map(() => apiOf(site).game(NAMES)));
  const players = await Promise.all(rooms.map(playerIn));

  for (let moves = 4; moves <= 10; moves++) {
    let movesLeft = moves;
    let killing: Promise<void> | undefined;
    const onMove = () => {
      if (--movesLeft === 0) killing = site.kill("SIGKILL");
    };
    await Promise.all(players.map(({ play }) => play(onMove)));
    expect(killing).toBeDefined();
    await killing;
    await site.resume();
    for (const { room, acknowledged } of players) {
      const { entries } = (await room.get()).record;
      expect(entries.slice(0, acknowledged().length)).toEqual(acknowledged());
    }
  }

  await Promise.all(players.map(({ play }) => play(() => {})));
  for (const { room, acknowledged } of players) {
    const game = loadGame(JSON.stringify((await room.get()).record));
    expect([game.isOver, game.entries()]).toEqual([true, acknowledged()]);
  }
});

test.each(Object.keys(MOUNTS))(
  "a stopping site ends its streams, and leaves its rooms in one whole file: %s",
  async (mount) => {
    const site = await siteForTest({}, mount);
    const room = await apiOf(site).game();
    const stream = await room.listen({ person: 0 });
    accepted(await room.move(0, 0, ROLL));
    await site.kill("SIGTERM");
    await eventually(() => expect(stream.isOver).toBe(true));
    expect(readdirSync(site.home)).toEqual(["rooms.db"]);

    const other = await siteForTest();
    await other.kill("SIGTERM");
    copyFileSync(join(site.home, "rooms.db"), join(other.home, "rooms.db"));
    await other.resume();
    expect((await room.through(apiOf(other)).get()).at).toBe(1);
  },
);

test("a Ctrl-C that arrives twice still leaves one whole file, whatever request is unfinished", async () => {
  const site = await siteForTest();
  const stream = await (await apiOf(site).game()).listen();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const unfinished = request(`${site.url}/api/rooms`, { method: "POST", headers });
  const cutOff = once(unfinished, "error");
  await once(unfinished, "continue");

  process.kill(site.pid, "SIGINT");
  await eventually(() => expect(stream.isOver).toBe(true));
  await site.kill("SIGINT");
  await cutOff;
  expect(readdirSync(site.home)).toEqual(["rooms.db"]);
});

test("while the disk takes no more, health says so", async () => {
  const site = await siteForTest();
  const api = apiOf(site);
  const room = await api.game();
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${site.pid}`, `--fsize=${bytes}:`]);
  limitFiles(statSync(join(site.home, "rooms.db-wal")).size);
  expect(refused(await room.move(0, 0, ROLL, "again"))).toBe("503 unavailable");
  expect(refused(await api.get("health"))).toBe("503 unavailable");
  limitFiles("unlimited");
  accepted(await api.get("health"));
  expect(accepted(await room.move(0, 0, ROLL, "again")).at).toBe(1);
});
