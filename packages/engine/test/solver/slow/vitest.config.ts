import { defineConfig } from "vitest/config";

/** The checks that take minutes: every state, and long simulations. */
export default defineConfig({
  test: { include: ["test/solver/slow/*.check.ts"], testTimeout: 900_000, reporters: "verbose" },
});
