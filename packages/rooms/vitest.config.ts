import { defineConfig } from "vitest/config";

// The same tests run on SQLite and, with `--mode postgres`, on PostgreSQL, where e2e/ joins them.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "postgres" ? "{test,e2e}/*.test.ts" : "test/*.test.ts"],
    globalSetup: mode === "postgres" ? ["e2e/setup.ts"] : [],
    testTimeout: 60_000,
    fileParallelism: false,
    isolate: false,
  },
}));
