import type { Key } from "../terminal/keys.ts";

/** What some keys do. One list of these drives the keyboard, the key bar and the help. */
export interface Binding {
  /** The names of the keys, as in {@link Key}. */
  readonly keys: readonly string[];
  readonly run: (key: Key) => void;
  /** A word or two for the key bar. A binding without one is listed nowhere. */
  readonly label?: string;
  /** How the keys are written, if not as the first one's name. */
  readonly cap?: string;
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
export function present(bindings: Bindings): Binding[] {
  return bindings.filter((binding) => !!binding);
}

/** How a binding's keys are written for the player. */
export function capOf({ cap, keys: [first = ""] }: Binding): string {
  return cap ?? CAPS[first] ?? first;
}

/** ↑ and ↓, which call `step` with -1 and 1. */
export function upAndDown(label: string, step: (by: number) => void): Binding {
  return {
    keys: ["up", "down"],
    cap: "↑↓",
    label,
    run: ({ name }) => step(name === "up" ? -1 : 1),
  };
}

/** ← and →, which call `step` with -1 and 1. */
export function leftAndRight(label: string, step: (by: number) => void): Binding {
  const run = ({ name }: Key): void => step(name === "left" ? -1 : 1);
  return { keys: ["left", "right"], cap: "←→", label, run };
}

/** The item so many places on from another, going round at the ends. */
export function cycle<Item>(items: readonly Item[], from: Item, by: number): Item {
  return items.at((items.indexOf(from) + by) % items.length) as Item;
}
