import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The time limit only catches hangs: no test is about speed.
    testTimeout: 60_000,
    restoreMocks: true,
    // Loading the engine afresh for each file is slow.
    isolate: false,
  },
});
