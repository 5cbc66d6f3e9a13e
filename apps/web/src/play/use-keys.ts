import { KEYBOARD_SHORTCUTS } from "@rattlecup/client/settings";
import { useEffectEvent, useLayoutEffect } from "react";
import { settings } from "../platform/storage/settings.ts";

/** What each key does, by its `KeyboardEvent.key`, with letters in lower case. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

/**
 * Binds keys, except inside a dialog or a field. If a control has the focus, Enter presses that
 * control.
 */
export function useKeys(keys: KeyMap): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || !isForGame(event)) return;
    // Some browsers press a focused button when Space comes back up.
    event.preventDefault();
    if (event.type === "keydown" && (!event.repeat || event.key.startsWith("Arrow"))) action();
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const) {
      document.addEventListener(type, (event) => onKey(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

function isForGame({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  const taken =
    key === "Enter" ? "a, button, summary, input, select, textarea" : "input, select, textarea";
  return !(target instanceof Element && target.closest(taken)) && settings.get(KEYBOARD_SHORTCUTS);
}
