import { Settings } from "@rattlecup/client/settings";
import { noteStored } from "./changes.ts";

const PREFIX = "rattlecup:1:";

/** This browser's settings, as JSON in `localStorage`. */
export const settings: Settings = new Settings({
  read(name) {
    const text = availableStorage()?.getItem(PREFIX + name);
    return typeof text === "string" ? JSON.parse(text) : undefined;
  },
  write(name, value) {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    noteStored();
  },
  setAside(name) {
    const text = localStorage.getItem(PREFIX + name);
    if (text !== null) localStorage.setItem(`${PREFIX}${name}.damaged-${Date.now()}`, text);
  },
});

/** `localStorage`, unless it is blocked. */
export function availableStorage(): Storage | undefined {
  try {
    // Pages are built in Node, which has a store of its own in later versions.
    return typeof document === "undefined" ? undefined : localStorage;
  } catch {
    return undefined;
  }
}
