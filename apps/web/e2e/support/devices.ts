import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { test as base, collectErrors, expect, tapDeliberately } from "./test.ts";

type NewDevice = (options?: BrowserContextOptions) => Promise<Page>;

/** `test`, with `newDevice` for someone else's phone, whose console errors count as well. */
export const test = base.extend<{ newDevice: NewDevice }>({
  newDevice: async ({ browser, allowedErrors }, use) => {
    const devices: { context: BrowserContext; errors: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await tapDeliberately(context);
      devices.push({ context, errors: collectErrors(context) });
      return context.newPage();
    });
    await Promise.all(devices.map(({ context }) => context.close()));
    const errors = devices.flatMap(({ errors }) => errors);
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});
