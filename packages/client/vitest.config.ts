import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The files share one solver.
    isolate: false,
    unstubEnvs: true,
    // The time limit only catches hangs: no test is about speed.
    testTimeout: 60_000,
    // Node runs the built engine more quickly than Vitest's own loader does.
    server: { deps: { external: [/engine\/dist/] } },
  },
});
