import { startPostgres } from "./postgres.ts";

/** Starts the PostgreSQL server that all of the tests share. */
export default async function setup({ provide }) {
  const postgres = await startPostgres();
  provide("postgres", postgres.url);
  return postgres.remove;
}
