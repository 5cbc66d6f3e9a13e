import * as v from "valibot";
import type { Settings } from "../../platform/storage/settings.ts";
import { applyTheme, THEMES, type ThemeName } from "../../platform/terminal/theme.ts";

const SETTING = "theme";

/** The theme that was last chosen. */
export function recallTheme(settings: Settings): ThemeName {
  return settings.read(SETTING, v.picklist(THEMES)) ?? THEMES[0];
}

/** Changes the theme, for now and for next time. */
export function chooseTheme(settings: Settings, theme: ThemeName): void {
  applyTheme(theme);
  settings.write(SETTING, theme);
}
