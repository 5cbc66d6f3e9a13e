import { sql } from "kysely";
import { inject, onTestFinished, vi } from "vitest";
import { newDatabase } from "../../e2e/postgres.ts";
import { RoomServer } from "../../src/server.ts";
import { readSettings } from "../../src/settings.ts";
import { openPostgres } from "../../src/storage/postgres/open.ts";
import { openSqlite } from "../../src/storage/sqlite.ts";
import { Api } from "./api.ts";
import { databaseFolder } from "./scratch.ts";

/** Addresses that are set aside for documentation. Nothing is ever sent to them. */
export const [HOME, ELSEWHERE] = ["192.0.2.1", "192.0.2.2"];

/** A request that its signal keeps alive: once garbage collected, it would never hear an abort. */
export function newRequest(url: string, init?: RequestInit): Request {
  const request = new Request(url, init);
  init?.signal?.addEventListener("abort", () => request);
  return request;
}

/** An empty database: PostgreSQL under `test:e2e`, and otherwise SQLite. */
export async function emptyDatabase(): Promise<Record<string, string>> {
  const postgres = inject("postgres");
  if (postgres) return { DATABASE_URL: await newDatabase(postgres) };
  return { RATTLECUP_HOME: databaseFolder() };
}

/** A server that stops with the test. Pass another's `env` to share its database. */
export async function startServer(given: Record<string, string | number> = {}) {
  const database = given.DATABASE_URL || given.RATTLECUP_HOME ? {} : await emptyDatabase();
  const entries = Object.entries({ RATTLECUP_COMPUTER_PAUSE_MS: 0, ...database, ...given });
  const env = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
  const server = new RoomServer(readSettings(env));
  onTestFinished(() => server.close());
  const from = (peer: string) =>
    new Api((path, init) => server.handle(newRequest(`http://localhost${path}`, init), peer));
  return { server, env, from, api: from(HOME) };
}

/** A server's database, opened beside it. */
export function openDatabase(env: Record<string, string>) {
  const { databaseUrl, sqliteFile } = readSettings(env);
  const deaf = { onNews() {}, onGap() {} };
  const { db, close } = databaseUrl ? openPostgres(databaseUrl, deaf) : openSqlite(sqliteFile);
  onTestFinished(close);
  return { db, run: (query: string) => sql.raw(query).execute(db) };
}

/** What the server logs for the rest of the test, which is then not printed. */
export function watchLog() {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return log;
}

/** Lets time pass at once, for the rest of the test. The clocks keep running, and so do timers. */
export function skipAhead(seconds: number) {
  setClock(seconds);
  shift(performance, seconds);
}

/** Sets the clock wrong by so many seconds, as a person or a time server might. No time passes. */
export function setClock(seconds: number) {
  shift(Date, seconds);
}

function shift(clock: { now(): number }, seconds: number) {
  const now = clock.now.getMockImplementation?.() ?? clock.now.bind(clock);
  const shifted = vi.spyOn(clock, "now").mockImplementation(() => now() + seconds * 1000);
  onTestFinished(() => shifted.mockRestore());
}
