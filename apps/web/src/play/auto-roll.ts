import type { Match } from "@rattlecup/client/match";
import type { Game } from "@rattlecup/engine";
import * as v from "valibot";
import { preference } from "../platform/storage/preference.ts";

const REMEMBERED = 10;

/** It is remembered by game or room, so that no game begins to play itself on being opened. */
const names = preference("auto-roll", v.array(v.string()), []);

/** Whether auto-roll was left on in the game with this id, or the room with this code. */
export function isAutoRolling(name: string): boolean {
  return names.get().includes(name);
}

/** Remembers a match's auto-roll under that name, until the returned function is called. */
export function rememberAutoRoll<G extends Game>(match: Match<G>, name: string): () => void {
  let stored = isAutoRolling(name);
  const store = (): void => {
    const { autoRoll } = match.getView();
    if (autoRoll === stored) return;
    stored = autoRoll;
    const others = names.get().filter((other) => other !== name);
    names.set(autoRoll ? [...others, name].slice(-REMEMBERED) : others);
  };
  store();
  return match.subscribe(store);
}
