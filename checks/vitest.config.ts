import { defineConfig } from "vitest/config";

/** These tests start servers, browsers and installs, so they wait a lot and get plenty of time. */
export default defineConfig({
  test: {
    include: ["e2e/**/*.test.ts"],
    maxWorkers: 2,
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
