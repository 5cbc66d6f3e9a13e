import type { Key } from "../platform/terminal/keys.ts";

/** What some keys do. One list of these drives the keyboard, the key bar and the help. */
export interface Binding {
  /** The names of the keys, as in {@link Key}. */
  readonly keys: readonly string[];
  readonly run: (key: Key) => void;
  /** A word or two for the key bar. A binding without one is listed nowhere. */
  readonly label?: string;
  /** How the keys are written, if not as the first one's name. */
  readonly cap?: string;
  /** Which of several steps a click in the key bar takes, however fast the clicks come. */
  readonly clicked?: string;
  /** A longer label, for the help. */
  readonly help?: string;
  /** Leaves it off the key bar for now. The keys still work, so that they can say why not. */
  readonly isIdle?: boolean;
}

/** Bindings, some of which may be switched off with `&&`. The first match wins. */
export type Bindings = readonly (Binding | false | undefined)[];

const CAPS: Readonly<Record<string, string>> = {
  space: "Space",
  enter: "Enter",
  escape: "Esc",
  tab: "Tab",
};

/** The bindings that are switched on. */
export function enabled(bindings: Bindings): Binding[] {
  return bindings.filter((binding) => !!binding);
}

/** How a binding's keys are written for the player. */
export function keycapOf({ cap, keys: [first = ""] }: Binding): string {
  return cap ?? CAPS[first] ?? first;
}

/** Where a cursor is among some places, and how to move it. */
export interface Cursor {
  readonly count: number;
  readonly index: number;
  readonly moveTo: (index: number) => void;
  /** How far Page Up and Page Down go. */
  readonly page?: number;
}

/** ↑ ↓ and k j, which go round, and the wheel, Home, End and the page keys, which stop at the ends. */
export function cursorKey(label: string, { count, index, moveTo, page = 10 }: Cursor): Binding {
  const [previous, next] = [(index + count - 1) % count, (index + 1) % count];
  const places: Readonly<Record<string, number>> = {
    ...{ up: previous, k: previous, down: next, j: next },
    ...{ pageup: index - page, pagedown: index + page, home: 0, end: count - 1 },
  };
  const clamp = (place: number): number => Math.max(0, Math.min(place, count - 1));
  const run = ({ name, steps = [] }: Key): void => {
    const place = places[name] ?? steps.reduce((from, step) => clamp(from + step), index);
    if (count > 0) moveTo(clamp(place));
  };
  return { keys: [...Object.keys(places), "wheel"], cap: "↑↓", clicked: "down", label, run };
}

/** A {@link cursorKey} for choosing one of some items. */
export function choiceKey<Item>(
  label: string,
  items: readonly Item[],
  current: Item | undefined,
  choose: (item: Item) => void,
): Binding {
  const index = current === undefined ? 0 : items.indexOf(current);
  const moveTo = (to: number): void => choose(items[to] as Item);
  return cursorKey(label, { count: items.length, index, moveTo });
}

/** ← and →, which call `step` with -1 and 1. */
export function leftAndRight(label: string, step: (by: number) => void): Binding {
  const run = ({ name }: Key): void => step(name === "left" ? -1 : 1);
  return { keys: ["left", "right"], cap: "←→", clicked: "right", label, run };
}

/** The item so many places on from another, going round at the ends. */
export function cycle<Item>(items: readonly Item[], from: Item, by: number): Item {
  return items.at((items.indexOf(from) + by) % items.length) as Item;
}
