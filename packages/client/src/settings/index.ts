// Each file holds the settings that are used together, so that a page loads only its own schemas.
export { rememberAutoRoll, wasOnAutoRoll } from "./auto-roll.ts";
export { HOSTED_GROUP, MAX_TABLES, NIGHT_OPTIONS, PLAYED_GROUP } from "./night.ts";
export { DEVICE_KEY, NETWORK_ADDRESS, PLAYER_NAME, WANTS_PUSH } from "./online.ts";
export { type Access, CUT_OFF, MEMBERSHIP, type Membership } from "./sealed-copy.ts";
export { type Setting, Settings } from "./settings.ts";
export { lastSetup, openingSetup } from "./setups.ts";
export type { SettingsStore } from "./store.ts";
export {
  BUNCO_AUTO_ROLL,
  KEEP_ADVICE_SEEN,
  KEYBOARD_SHORTCUTS,
  PERSISTENCE_ASKED,
  SOUND,
  WIN_CHANCES,
} from "./switches.ts";
export { THEME, THEMES, type ThemeName } from "./theme.ts";
