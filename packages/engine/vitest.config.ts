import { defineConfig } from "vitest/config";

/** The time limit only catches hangs: no test is about speed. */
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 60_000 } });
