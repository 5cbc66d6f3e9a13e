import { afterAll, beforeAll, onTestFinished } from "vitest";
import { newDatabase, type Postgres, startPostgres } from "../../../packages/rooms/e2e/postgres.ts";
import { type Mount, Site } from "./site.ts";

/** The databases that a site can keep its rooms in. */
export const DATABASES = ["sqlite", "postgresql"] as const;

/** What {@link useDatabases} gives a file of tests. */
export interface Databases {
  postgres(): Postgres;
  /** The settings that give a site an empty database of that kind. */
  empty(kind: (typeof DATABASES)[number]): Promise<NodeJS.ProcessEnv>;
}

/** Runs a PostgreSQL server for as long as the calling file's tests do. */
export function useDatabases(): Databases {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.remove());
  return {
    postgres: () => postgres,
    empty: async (kind) =>
      kind === "sqlite" ? {} : { DATABASE_URL: await newDatabase(postgres.url) },
  };
}

/** Starts a site that is removed when the test ends. */
export async function siteForTest(env: NodeJS.ProcessEnv = {}, mount?: Mount): Promise<Site> {
  const site = await Site.start(env, mount);
  onTestFinished(() => site.remove());
  return site;
}
