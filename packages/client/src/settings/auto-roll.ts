import type { Game } from "@rattlecup/engine";
import * as v from "valibot";
import type { Match } from "../match/match.ts";
import type { Setting, Settings } from "./settings.ts";

const MAX_GAMES = 50;

/** It is remembered by game or room, so that no other game begins to play itself on being opened. */
const AUTO_ROLL_GAMES: Setting<string[]> = {
  name: "auto-roll",
  schema: v.array(v.string()),
  fallback: [],
};

/** Whether auto-roll was left on in the game with this id, or in the room with this code. */
export function wasOnAutoRoll(settings: Settings, id: string): boolean {
  return settings.get(AUTO_ROLL_GAMES).includes(id);
}

/** Remembers a match's auto-roll under that id or code, until the returned function is called. */
export function rememberAutoRoll<G extends Game>(
  settings: Settings,
  match: Match<G>,
  id: string,
): () => void {
  let wasOn = wasOnAutoRoll(settings, id);
  const save = (): void => {
    const { autoRoll } = match.getView();
    if (autoRoll === wasOn) return;
    wasOn = autoRoll;
    const others = settings.get(AUTO_ROLL_GAMES).filter((other) => other !== id);
    settings.set(AUTO_ROLL_GAMES, autoRoll ? [id, ...others].slice(0, MAX_GAMES) : others);
  };
  save();
  return match.subscribe(save);
}
