import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumOptions, DESKTOP, PHONE } from "./e2e/support/browser.ts";

const port = Number(process.env.E2E_PORT ?? 4200);

// Workers load this file too, and inherit the folder that the main process made.
if (!process.env.E2E_HOME) {
  const home = mkdtempSync(join(tmpdir(), "rattlecup-e2e-"));
  process.env.E2E_HOME = home;
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
}

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}`,
    launchOptions: chromiumOptions({ isLight: true }),
    contextOptions: { reducedMotion: "reduce" },
    // Only the tests of offline play pay for filling the cache.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  // A test runs on the phone, unless its title says @desktop (there alone) or @both.
  projects: [
    { name: "phone", use: PHONE, grepInvert: /@desktop/ },
    { name: "desktop", use: DESKTOP, grep: /@desktop|@both/ },
  ],
  webServer: {
    command: `node dist/server.js --port ${port}`,
    port,
    env: {
      RATTLECUP_HOME: process.env.E2E_HOME,
      DATABASE_URL: "",
      RATTLECUP_PUSH_HOSTS: `http://127.0.0.1:${port + 1}`,
      RATTLECUP_SILENCE_SECONDS: "2",
      RATTLECUP_COMPUTER_PAUSE_MS: "0",
    },
  },
});
