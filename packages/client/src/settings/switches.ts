import * as v from "valibot";
import { fieldsOf, type Setting } from "./settings.ts";

function switchSetting(name: string, fallback: boolean): Setting<boolean> {
  return { name, schema: v.boolean(), fallback };
}

/** Whether games make sounds. */
export const SOUND: Setting<boolean> = switchSetting("sound", false);

/** Whether single keys play the game on the site. People who use speech input need them off. */
export const KEYBOARD_SHORTCUTS: Setting<boolean> = switchSetting("keys", true);

/** Whether a game of Yahtzee on this device shows everyone's chance of winning. */
export const WIN_CHANCES: Setting<boolean> = switchSetting("win-chances", false);

/** Whether the terminal starts quick Bunco on auto-roll. */
export const BUNCO_AUTO_ROLL: Setting<boolean> = {
  ...switchSetting("bunco-auto-roll", false),
  // It was stored with every game, so only "on" shows a choice.
  migrate: (read) => fieldsOf(read("bunco")).autoRoll || undefined,
};

/** Whether Firefox has been asked to keep the site's data. */
export const PERSISTENCE_ASKED: Setting<boolean> = switchSetting("persistence-asked", false);

/** Whether the advice about Safari has been in view. */
export const KEEP_ADVICE_SEEN: Setting<boolean> = switchSetting("keep-advice-seen", false);
