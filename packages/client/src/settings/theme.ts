import * as v from "valibot";
import type { Setting } from "./settings.ts";

/** The terminal game's colours: its own, or those of the terminal. */
export const THEMES = ["felt", "terminal"] as const;

/** One of {@link THEMES}. */
export type ThemeName = (typeof THEMES)[number];

/** The theme that was last chosen. */
export const THEME: Setting<ThemeName> = {
  name: "theme",
  schema: v.picklist(THEMES),
  fallback: THEMES[0],
};
