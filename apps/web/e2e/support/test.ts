import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import type Axe from "axe-core";

export { expect };

/** A global of the page, once {@link AXE} has run there. */
declare const axe: typeof Axe;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A tab that is not the first to write to a sealed copy is told so, and reads before it tries again. */
const WROTE_SECOND = /status of 409.*\/api\/copy\/write/;

/** Collects the console errors and uncaught exceptions of every page in a context. */
export function collectErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on("console", (message) => {
    const error = `${message.text()} (${message.location().url})`;
    if (message.type() === "error" && !WROTE_SECOND.test(error)) errors.push(error);
  });
  context.on("weberror", (error) => errors.push(String(error.error())));
  return errors;
}

/**
 * A script taps faster than a person can, and its taps could pass for double taps. This makes each
 * seem to come a second after the one before.
 */
export async function tapDeliberately(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const delay = (down: Event) =>
      Object.defineProperty(down, "timeStamp", { value: down.timeStamp + 1000 });
    addEventListener("pointerdown", delay, { capture: true });
  });
}

/** Playwright's `test`, which also fails on any console error that `allowedErrors` doesn't match. */
export const test = base.extend<{ allowedErrors: RegExp | undefined; timesTaps: boolean }>({
  /** For tests that give each tap its own time. */
  timesTaps: [false, { option: true }],
  allowedErrors: [undefined, { option: true }],
  context: async ({ context, allowedErrors, timesTaps }, use) => {
    if (!timesTaps) await tapDeliberately(context);
    const errors = collectErrors(context);
    await use(context);
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});

/**
 * Fails if axe finds a violation of WCAG 2.2 AA, or of its own best practices, on the page. A test
 * that runs on both devices has its screens checked on the phone.
 */
export async function expectAccessible(page: Page): Promise<void> {
  const { project, tags } = test.info();
  if (project.name === "desktop" && tags.includes("@both")) return;
  await page.locator("main").first().waitFor({ state: "attached" });
  // Loading axe takes longer than running it, so a document gets it once.
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    // Axe can't measure contrast against the felt's grain, so it gets the plain colour.
    document.documentElement.style.setProperty("background-image", "none");
    const { violations } = await axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
  expect(found).toEqual([]);
}
