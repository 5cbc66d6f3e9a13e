import { defineConfig } from "vitest/config";

/** These are about what happens above the database, and send it no query that the others don't. */
const SQLITE_ONLY = "test/{cheating,client,endings,fair-dice,limits,night,party,solver-thread}.*";

// The tests run on SQLite and, with `--mode postgres`, on PostgreSQL, where e2e/ joins them.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "postgres" ? "{test,e2e}/*.test.ts" : "test/*.test.ts"],
    exclude: mode === "postgres" ? [SQLITE_ONLY] : [],
    globalSetup: mode === "postgres" ? ["e2e/setup.ts"] : [],
    testTimeout: 60_000,
    fileParallelism: false,
    isolate: false,
    // Node runs the built engine more quickly than Vitest's own loader does.
    server: { deps: { external: [/engine\/dist/] } },
  },
}));
