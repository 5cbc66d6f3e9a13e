import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";

/** The smallest phone that a game must fit without scrolling. */
export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

/** A small laptop. */
export const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;

/**
 * How to launch the Chromium on PATH. Throws, with the command that installs it, if there is none.
 * `isLight` prefers the headless shell, which opens a page much faster but has no notifications.
 */
export function chromiumOptions({ isLight = false } = {}): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = [
    ...(isLight ? ["chromium-headless-shell"] : []),
    "chromium",
    "chromium-browser",
  ]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error("Chromium is missing. Install it with: sudo apt-get install chromium");
  }
  return { executablePath, args: ["--disable-background-networking", "--disable-gpu"] };
}
