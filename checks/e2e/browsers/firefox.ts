import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import type { Driver } from "./driver.ts";
import { connectMarionette } from "./marionette.ts";
import { findProgram, type Programs } from "./programs.ts";

const PREFERENCES = {
  "marionette.port": 0,
  "toolkit.legacyUserProfileCustomizations.stylesheets": true,
  // No background traffic. With no names to look up, it reaches only the site's own address.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
};

/** Without its toolbar, the window can be as narrow as a phone. */
const BARE_WINDOW = ":root { min-width: 0 !important } #navigator-toolbox { display: none }";

/** Starts a headless Firefox with a new profile. */
export async function startFirefox(programs: Programs): Promise<Driver> {
  const program = findProgram(["firefox-esr", "firefox"], "firefox-esr");
  const profile = join(programs.home, "profile");
  mkdirSync(join(profile, "chrome"), { recursive: true });
  writeFileSync(join(profile, "chrome/userChrome.css"), BARE_WINDOW);
  const lines = Object.entries(PREFERENCES).map(([name, to]) => `user_pref("${name}", ${to});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  programs.start(program, "--headless", "--marionette", "--no-remote", "--profile", profile);

  const file = join(profile, "MarionetteActivePort");
  const port = await vi.waitUntil(() => existsSync(file) && readFileSync(file, "utf8"), 60_000);
  const send = await connectMarionette(Number(port));
  await send("WebDriver:NewSession", {});
  return async (command, parameters = { full: false }) =>
    (await send(`WebDriver:${command}`, parameters))?.value;
}
