import { defineConfig } from "vitest/config";

// The same tests run on SQLite and, with `--mode postgres`, on PostgreSQL.
export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: mode === "postgres" ? ["e2e/setup.ts"] : [],
    testTimeout: 60_000,
    fileParallelism: false,
    isolate: false,
  },
}));
