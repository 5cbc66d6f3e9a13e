import { defineConfig } from "vitest/config";

/** The checks that take minutes: every state, and long simulations. */
export default defineConfig({
  test: { include: ["test/solver/slow/*.check.ts"], testTimeout: 1_800_000, reporters: "verbose" },
});
