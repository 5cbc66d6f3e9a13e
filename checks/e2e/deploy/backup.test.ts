import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { startPooler } from "../../../packages/rooms/e2e/pooler.ts";
import { apiOf } from "../../../packages/rooms/test/support/api.ts";
import { DATABASES, siteForTest, useDatabases } from "../rooms/support.ts";
import { findProgram, readFromRoot, scratchFolder } from "./programs.ts";

const databases = useDatabases();

const RECIPES = {
  sqlite: { title: "SQLite", program: ["sqlite3"], file: "rooms-backup.db" },
  postgresql: { title: "PostgreSQL", program: ["pg_dump", "postgresql"], file: "rooms.dump" },
} as const;

/** Runs the commands that follow a comment in docs/hosting.md, as a reader would. */
async function follow(comment: string, cwd: string, env: NodeJS.ProcessEnv): Promise<void> {
  const steps = new RegExp(`^# ${comment}.*\n((?:[^#\`\n].*\n)+)`, "m");
  const commands = steps.exec(readFromRoot("docs/hosting.md"))?.[1];
  if (!commands) throw new Error(`docs/hosting.md has no steps under "# ${comment}".`);
  await promisify(execFile)("sh", ["-euc", commands], { cwd, env: { ...process.env, ...env } });
}

test.each(DATABASES)("a backup of %s, taken during play, brings a game back", async (kind) => {
  const { title, program, file } = RECIPES[kind];
  findProgram(...program);
  const database = await databases.empty(kind);
  if (database.DATABASE_URL) {
    const { url } = await startPooler(database.DATABASE_URL, "session", { hasTls: true });
    database.DATABASE_URL = `${url}?sslmode=no-verify`;
  }
  const site = await siteForTest(database);
  const [folder, env] = [scratchFolder(), { ...database, RATTLECUP_HOME: site.home }];
  const [room, busy] = [await apiOf(site).game(), await apiOf(site).game()];
  const backedUp = await room.playOn(10);

  await Promise.all([follow(`Back up ${title}`, folder, env), busy.playOn()]);
  expect(statSync(join(folder, file)).mode & 0o777).toBe(0o600);
  await room.playOn(20);
  // A kill leaves SQLite's log behind, whose later moves must not find their way back in.
  await site.kill();
  await follow(`Restore ${title}`, folder, env);
  await site.resume();

  expect((await room.get()).record).toEqual(backedUp.record);
  expect((await room.playOn()).status).toBe("finished");
  expect((await busy.playOn()).status).toBe("finished");
});
