// The home page and the menu load this file, so it imports neither the solver nor the scheduler.
import { nameKey } from "@rattlecup/engine";
import * as v from "valibot";
import { DEFAULT_NAME } from "../games/default-name.ts";
import type { Setting, Settings } from "../settings/settings.ts";
import { dailyDate } from "../text/dates.ts";
import { count, listOf } from "../text/words.ts";

const NAMES_SHOWN = 2;

/** As much of the setting `practice` as a count needs. It is never written. */
const DUE_DATES: Setting<{ positions: { name: string; due: string }[] }> = {
  name: "practice",
  schema: v.object({ positions: v.array(v.object({ name: v.string(), due: v.string() })) }),
  fallback: { positions: [] },
  version: 2,
};

/** "3 positions due for Ann", or nothing if none is due today. */
export function describeDue(settings: Settings, now: number = Date.now()): string | undefined {
  const today = dailyDate(now);
  const due = settings.get(DUE_DATES).positions.filter(({ due }) => due <= today);
  if (due.length === 0) return undefined;
  const names = [...new Map(due.map(({ name }) => [nameKey(name), name])).values()].sort();
  const whom = names.length > NAMES_SHOWN ? count(names.length, "person", "people") : listOf(names);
  return `${count(due.length, "position")} due${whom === DEFAULT_NAME ? "" : ` for ${whom}`}`;
}
