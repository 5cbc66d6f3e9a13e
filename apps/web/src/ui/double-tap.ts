/** A tap, and the controls that the screen had as the finger came down. */
interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control?: Element | null;
  readonly wasOnce?: boolean;
  readonly seen: ReadonlyMap<Element, { readonly place: DOMRect; readonly words: string }>;
  /** When it ended, and when the latest tap that was ignored after it did. */
  readonly endedAt: number;
  readonly lastAt: number;
}

/**
 * Keeps the rest of a double tap from whatever has appeared or moved under the finger, on this page
 * or after a link to the next. A second tap on the same control counts, unless that has changed its
 * words or was marked `data-once`. It goes by time and place, since an iPhone's click says neither how
 * many taps there were nor what made it. Keys are never held back.
 *
 * The layout puts this function's own text in every page, so it can use nothing from outside itself.
 */
export function guardDoubleTaps(): void {
  const CONTROLS = "a, button, input, select, textarea, label, summary, dialog";
  const STORED_TAP = "rattlecup:tap";
  const [NEW_CONTROL_MS, SAME_CONTROL_MS, SLIP_PIXELS, MOVED_PIXELS] = [400, 300, 32, 8];
  const timeOf = (event: Event): number => performance.timeOrigin + event.timeStamp;
  // A count on a button doesn't make it another button.
  const wordsOf = (control: Element): string => control.textContent.replace(/\d/g, "");

  let last: Tap | undefined;
  let current: Omit<Tap, "endedAt" | "lastAt"> | undefined;
  let isIgnored = false;
  try {
    last = { ...JSON.parse(sessionStorage.getItem(STORED_TAP) ?? ""), seen: new Map() };
  } catch {
    // No link led here, or storage is blocked.
  }

  function isRestOfTap(down: PointerEvent, control: Element | null): boolean {
    if (!last || !control) return false;
    if (Math.hypot(down.clientX - last.x, down.clientY - last.y) > SLIP_PIXELS) return false;
    const isWithin = (limit: number, of: number): boolean => Math.abs(timeOf(down) - of) < limit;
    const before = last.seen.get(control);
    const isReworded = before?.words !== wordsOf(control);
    if (control === last.control) {
      const countsOnce = isReworded || last.wasOnce === true;
      return countsOnce && isWithin(SAME_CONTROL_MS, last.endedAt);
    }
    const { x, y } = control.getBoundingClientRect();
    const isInPlace = before && Math.hypot(x - before.place.x, y - before.place.y) < MOVED_PIXELS;
    return (isReworded || !isInPlace) && isWithin(NEW_CONTROL_MS, last.lastAt);
  }

  function onPointerDown(down: PointerEvent): void {
    const control = (down.target as Element).closest(CONTROLS);
    isIgnored = isRestOfTap(down, control);
    current = undefined;
    if (isIgnored) {
      down.stopImmediatePropagation();
      return;
    }
    const dialog = control?.closest("dialog");
    // An inert control keeps its place, but it is as good as new when it comes back.
    const controls = [
      ...(dialog ?? document).querySelectorAll(`:is(${CONTROLS}):not([inert] *)`),
      ...(dialog ? [dialog] : []),
    ];
    const seen = new Map(
      controls.map((one) => [one, { place: one.getBoundingClientRect(), words: wordsOf(one) }]),
    );
    current = {
      x: down.clientX,
      y: down.clientY,
      control,
      wasOnce: control?.hasAttribute("data-once"),
      seen,
    };
  }

  function onClick(click: MouseEvent): void {
    const time = timeOf(click);
    if (isIgnored) {
      click.preventDefault();
      click.stopImmediatePropagation();
      // Someone who keeps tapping has not yet seen what is under the finger.
      last &&= { ...last, lastAt: time };
    } else if (current) last = { ...current, endedAt: time, lastAt: time };
    isIgnored = false;
    current = undefined;
  }

  function onKeyDown(): void {
    isIgnored = false;
    current = undefined;
    last = undefined;
  }

  const early = { capture: true };
  addEventListener("pointerdown", onPointerDown, early);
  // This is where a field takes the focus, and a list drops down.
  addEventListener("mousedown", (event) => isIgnored && event.preventDefault(), early);
  addEventListener("click", onClick, early);
  addEventListener("keydown", onKeyDown, early);
  addEventListener("pagehide", () => {
    try {
      if (last)
        sessionStorage.setItem(
          STORED_TAP,
          JSON.stringify({ x: last.x, y: last.y, lastAt: last.lastAt }),
        );
    } catch {
      // Then only the next page's first moment goes unguarded.
    }
  });
}
