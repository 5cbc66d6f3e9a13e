import { SOUND } from "@rattlecup/client/settings";
import type { Entry } from "@rattlecup/engine";
import { useEffect, useEffectEvent } from "react";
import { settings } from "../platform/storage/settings.ts";
import { announce } from "../ui/announce.ts";
import type { Sound } from "./sound.ts";
import { playSound } from "./sound.ts";

/** Says each new entry to screen readers, and plays its sound if sound is on. */
export function useAnnounceEntry(
  entry: Entry | undefined,
  sentence: string,
  isCelebrated: boolean,
): void {
  const comment = useEffectEvent(({ move, faces }: Entry): void => {
    if (["hint", "rename", "give-up"].includes(move.type)) return;
    announce(move.type === "undo" ? `Taken back. ${sentence}` : sentence);
    playSoundIfOn(isCelebrated ? "cheer" : faces ? "roll" : "score");
  });
  useEffect(() => {
    if (entry) comment(entry);
  }, [entry]);
}

/** Plays a sound if sound is on. Silence is no failure. */
export function playSoundIfOn(sound: Sound): void {
  if (settings.get(SOUND)) playSound(sound).catch(() => undefined);
}
