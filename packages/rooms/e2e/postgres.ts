import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

/** A PostgreSQL server of a test's own, on loopback. */
export interface Postgres {
  readonly url: string;
  /** Stops it as a crash would. */
  crash(): void;
  start(): void;
  /** Stops it and deletes its data. */
  remove(): Promise<void>;
}

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** A temporary folder and its owner. PostgreSQL and pgbouncer refuse root, so then it is `postgres`. */
export function unprivilegedFolder(): { folder: string; user?: { uid: number; gid: number } } {
  const folder = mkdtempSync(join(tmpdir(), "rattlecup-postgres-"));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  return { folder, user };
}

/** Starts PostgreSQL in a temporary folder. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPrograms();
  const { folder, user } = unprivilegedFolder();
  const run = (program: string, ...args: string[]): void => {
    const options = { ...user, cwd: folder, stdio: "pipe" } as const;
    execFileSync(join(programs, program), ["--pgdata", "data", ...args], options);
  };
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = (): void => run("pg_ctl", "start", "--log", "log", "-o", settings);
  const crash = (): void => run("pg_ctl", "stop", "--mode", "immediate");

  run(
    "initdb",
    "--username=postgres",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C",
    "--no-sync",
  );
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) crash();
      await rm(folder, { recursive: true });
    },
  };
}

/** Makes an empty database on a server, and returns its address. */
export async function newDatabase(serverUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

/** Runs one query on a connection of its own, and returns its rows. */
export async function query(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A port on loopback that nothing is using. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => server.once("listening", resolve));
  const address = server.address();
  await new Promise((resolve) => server.close(resolve));
  if (typeof address !== "object" || !address) throw new Error("No port is free.");
  return address.port;
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...(process.env.PATH?.split(delimiter) ?? []),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (found) return found;
  throw new Error("This needs PostgreSQL. Install it with: sudo apt-get install postgresql");
}

function idOf(flag: string): number {
  return Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
}
