import { expect, type Locator, type Page } from "@playwright/test";

/** A place on the screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The middle of something, once it is in view. */
export async function middle(part: Locator): Promise<Point> {
  await part.tap({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await part.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A finger on a phone. Each tap carries its own time, so that the machine's load makes no
 * difference, and its click is disguised as an iPhone's, which tells nothing of how it was made.
 */
export async function fingerOn(page: Page) {
  const touch = await page.context().newCDPSession(page);
  let clock = 0;
  // For each tap: the control that it pressed, or nothing if it was held back or hit none.
  const presses: (number | undefined)[] = [];
  await page.exposeFunction("notePress", (control?: number) => presses.push(control));
  await page.addInitScript(() => {
    const ids = new WeakMap();
    let isAwaited = false;
    addEventListener("pointerdown", () => (isAwaited = true), { capture: true });
    const note = (click: Event) => {
      Object.defineProperties(click, { detail: { value: 1 }, pointerType: { value: "mouse" } });
      if (!isAwaited) return;
      isAwaited = false;
      const control = click.target.closest("a, button, label, input, select, summary");
      if (control && !ids.has(control)) ids.set(control, Math.random());
      let hasArrived = false;
      const arrive = () => {
        hasArrived = true;
        // A link may take the page away before any timer has run.
        window.notePress(ids.get(control));
      };
      control?.addEventListener("click", arrive, { once: true });
      setTimeout(() => {
        control?.removeEventListener("click", arrive);
        if (!hasArrived) window.notePress(undefined);
      });
    };
    addEventListener("click", note, { capture: true });
  });

  /** Taps so many milliseconds after the tap before, and says which control that pressed. */
  async function tap(point: Point, after = 60_000): Promise<number | undefined> {
    clock = (clock || Date.now()) + after;
    const [count, timestamp] = [presses.length + 1, clock / 1000];
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await expect.poll(() => presses.length, { intervals: [10] }).toBe(count);
    return presses.at(-1);
  }

  /** Taps twice, 150 ms apart, with `effect` on the screen by the second. It must press nothing else. */
  async function doubleTap(control: Locator, effect: Locator): Promise<void> {
    const point = await middle(control);
    const first = await tap(point);
    await expect(effect).toBeVisible();
    expect([undefined, first]).toContain(await tap(point, 150));
    await expect(effect).toBeVisible();
  }

  return { tap, doubleTap };
}
