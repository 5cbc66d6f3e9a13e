import { checkSetting, type Setting, type Settings } from "../settings/settings.ts";
import { BACKED_UP } from "./settings.ts";

const FAULTS = { damaged: "is damaged", "too-new": "needs a newer Rattlecup" };

/** A setting that a backup has one way, and this device another. */
export interface Difference {
  readonly title: string;
  /** The two values, in words. */
  readonly here: string;
  readonly inFile: string;
  /** Stores one of the two. False if it couldn't. */
  choose(which: "here" | "inFile"): boolean;
}

/** What became of a backup's settings. */
export interface SettingsReport {
  /** The titles of those that this device didn't have, and now has. */
  readonly taken: string[];
  readonly differences: Difference[];
  readonly problems: string[];
}

/** The settings of a device as a backup holds them, and a sentence for each that is left out. */
export function exportSettings(settings: Settings): {
  values: Record<string, unknown>;
  problems: string[];
} {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [key, { setting, title }] of Object.entries(BACKED_UP)) {
    const { value, fault } = settings.stored(setting);
    const latest = settings.get(setting);
    // A backup is the only way to keep a change that the device had no room for.
    const isUnsaved = !isSame(latest, value ?? setting.fallback);
    values[key] = isUnsaved ? latest : chosenValue(settings, setting);
    if (fault) problems.push(`This device's copy of ${title} ${FAULTS[fault]}.`);
  }
  return { values, problems };
}

/** Takes the settings that a device lacks, and replaces none. */
export function importSettings(settings: Settings, file: Record<string, unknown>): SettingsReport {
  const report: SettingsReport = { taken: [], differences: [], problems: [] };
  for (const [key, { setting, title, describe, merge, whyNot }] of Object.entries(BACKED_UP)) {
    if (file[key] === undefined) continue;
    const here = chosenValue(settings, setting);
    const inFile = checkSetting(setting, file[key]);
    const choose: Difference["choose"] = (which) => settings.set(setting, { here, inFile }[which]);
    if (inFile === undefined) report.problems.push(`The file's copy of ${title} is damaged.`);
    else if (isSame(inFile, settings.stored(setting).value)) continue;
    else if (here !== undefined && merge) {
      const merged = merge(here, inFile);
      if (isSame(merged, here)) continue;
      const refusal = whyNot?.(merged);
      if (refusal) report.problems.push(refusal);
      else if (settings.set(setting, merged)) report.taken.push(title);
      else report.problems.push(`This device couldn't store ${title}.`);
    } else if (here !== undefined) {
      report.differences.push({ title, here: describe(here), inFile: describe(inFile), choose });
    } else if (choose("inFile")) report.taken.push(title);
    else report.problems.push(`This device couldn't store ${title}.`);
  }
  return report;
}

/**
 * What the player chose, if anything. A switch is stored only when it is flipped, but a form is
 * stored as it stands, and so is no choice while it is as it began.
 */
export function chosenValue(settings: Settings, setting: Setting<unknown>): unknown {
  const { value } = settings.stored(setting);
  return typeof value === "object" && isSame(value, setting.fallback) ? undefined : value;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
