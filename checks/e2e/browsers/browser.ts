import { vi } from "vitest";
import type { Driver } from "./driver.ts";

/** A place in the window, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { enter: "\uE007", escape: "\uE00C", down: "\uE015" } as const;

const PHONE = { width: 360, height: 640 };
const WAIT = { timeout: 30_000, interval: 25 };

/** One window, used as a person would: by the words on it, a pointer and keys. */
export class Browser {
  #lastClick: Point = { x: -100, y: -100 };
  readonly #send: Driver;
  readonly #site: string;

  constructor(send: Driver, site: string) {
    this.#send = send;
    this.#site = site;
  }

  /** Makes the page as small as a phone's, or as near to that as the window goes. */
  async shrink(): Promise<void> {
    const frame = await this.run(() => outerHeight - innerHeight);
    await this.#send("SetWindowRect", { ...PHONE, height: PHONE.height + frame });
  }

  /** Loads a page of the site afresh. */
  async visit(path: string): Promise<void> {
    await this.#send("Navigate", { url: new URL(path, this.#site).href });
  }

  /** Runs a function in the page. It can use nothing from around it but its arguments. */
  run<Args extends unknown[], T>(script: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    const parameters = { script: `return (${script})(...arguments)`, args };
    return this.#send("ExecuteScript", parameters) as Promise<Awaited<T>>;
  }

  /** Waits until some of the page's text matches, and returns that. */
  see(pattern: RegExp): Promise<string> {
    return vi.waitFor(async () => {
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts.
      const text = await this.run(() => document.body.innerText);
      const [found] = text.match(pattern) ?? [];
      if (!found) throw new Error(`The page doesn't say ${pattern}:\n${text}`);
      return found;
    }, WAIT);
  }

  /** Waits until a control whose name matches is ready, uncovered and still, and returns its middle. */
  find(name: RegExp): Promise<Point> {
    let last: Point | undefined;
    return vi.waitFor(async () => {
      const point = await this.run(middleOf, name.source);
      const isStill = point?.x === last?.x && point?.y === last?.y;
      last = point;
      if (!point || !isStill) throw new Error(`No control called ${name} can be pressed.`);
      return point;
    }, WAIT);
  }

  /** Clicks a control by its name, or a place. */
  async click(target: RegExp | Point): Promise<void> {
    const point = target instanceof RegExp ? await this.find(target) : target;
    // So soon in the same place, the site would take it for the rest of a double click.
    const isNear = Math.hypot(point.x - this.#lastClick.x, point.y - this.#lastClick.y) < 40;
    const pause = { type: "pause", duration: isNear ? 450 : 0 };
    this.#lastClick = point;
    await this.#point({ type: "pointerMove", ...point }, pause, DOWN, UP);
  }

  /** Presses at one place and lets go at another, too slowly to be part of a double click. */
  async drag(from: Point, to: Point): Promise<void> {
    const across = [
      { type: "pause", duration: 400 },
      { type: "pointerMove", ...to },
    ];
    await this.#point({ type: "pointerMove", ...from }, DOWN, ...across, UP);
  }

  /** Presses a key for each character. */
  async type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.#send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** The window as a PNG. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from(String(await this.#send("TakeScreenshot")), "base64");
  }

  async #point(...actions: object[]): Promise<void> {
    await this.#send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

/** Runs in the page. */
function middleOf(name: string): Point | undefined {
  const scope = document.querySelector("dialog") ?? document;
  const control = [...scope.querySelectorAll<HTMLElement>("a, button, label")].find((one) =>
    new RegExp(name, "i").test(one.getAttribute("aria-label") ?? one.textContent.trim()),
  );
  if (!control || control.closest("[aria-disabled=true], [aria-busy=true]")) return undefined;
  if (document.querySelector("dialog")?.getAnimations().length) return undefined;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  control.scrollIntoView({ block: "center" });
  return undefined;
}
