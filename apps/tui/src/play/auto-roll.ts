import { useLayoutEffect } from "react";
import * as v from "valibot";
import type { Settings } from "../platform/storage/settings.ts";
import { useShell } from "../ui/shell.ts";

const SETTING = "auto-roll";
const MOST_GAMES = 50;

function gamesOnAutoRoll(settings: Settings): string[] {
  return settings.read(SETTING, v.array(v.string())) ?? [];
}

/** Whether auto-roll was left on in the game with this id, or in the room with this code. */
export function wasOnAutoRoll(settings: Settings, id: string): boolean {
  return gamesOnAutoRoll(settings).includes(id);
}

/** Keeps a note of whether auto-roll is on in a game, for when it is next opened. */
export function useAutoRollNote(id: string | undefined, isOn: boolean): void {
  const { settings } = useShell();
  useLayoutEffect(() => {
    if (id === undefined || wasOnAutoRoll(settings, id) === isOn) return;
    const others = gamesOnAutoRoll(settings).filter((other) => other !== id);
    settings.write(SETTING, isOn ? [id, ...others].slice(0, MOST_GAMES) : others);
  }, [settings, id, isOn]);
}
