import * as v from "valibot";
import { type Preference, preference } from "../platform/storage/preference.ts";

/** Whether games make sounds. */
export const soundIsOn: Preference<boolean> = preference("sound", v.boolean(), false);

/** Whether single keys play the game. People who use speech input need them off. */
export const keysAreOn: Preference<boolean> = preference("keys", v.boolean(), true);

/** Whether a game of Yahtzee on this device shows everyone's chance of winning. */
export const chancesAreOn: Preference<boolean> = preference("win-chances", v.boolean(), false);
