import { defineConfig } from "vitest/config";

// The files share one solver. The time limit only catches hangs: no test is about speed.
export default defineConfig({ test: { isolate: false, unstubEnvs: true, testTimeout: 60_000 } });
