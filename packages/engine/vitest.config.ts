import { defineConfig } from "vitest/config";

const MOCKS_A_MODULE = ["test/solver/fall-back.test.ts"];

// The time limit only catches hangs: no test is about speed.
const common = { testTimeout: 60_000, restoreMocks: true };

// Loading the engine afresh for each file is slow, so only a file that mocks a module does that.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: MOCKS_A_MODULE,
          isolate: false,
        },
      },
      { test: { ...common, name: "isolated", include: MOCKS_A_MODULE } },
    ],
  },
});
