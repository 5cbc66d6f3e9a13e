import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { jsx: { development: false } },
  test: {
    // These tests often wait for a frame or a process, so they need leave no core spare.
    maxWorkers: "100%",
    // Loading Ink afresh for each file would take a third of the time.
    isolate: false,
    // Node runs the built engine more quickly than Vitest's own loader does.
    server: { deps: { external: [/engine\/dist/] } },
    // React runs as it does in the bundle, and no command waits for extra certificates to load.
    env: { NODE_ENV: "production", NODE_EXTRA_CA_CERTS: "" },
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
