import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These tests often wait for a frame or a process, so they need leave no core spare.
    maxWorkers: "100%",
    // Loading Ink afresh for each file would take a third of the time.
    isolate: false,
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
