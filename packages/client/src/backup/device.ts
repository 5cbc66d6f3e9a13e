import { SETTINGS, type SettingName } from "./settings.ts";

/** Where an app keeps one setting. */
export interface Slot {
  /** What is stored, or nothing if the player has never chosen. */
  get(): unknown;
  /** It may fail silently, as long as `get` then shows that. */
  set(value: unknown): void;
}

/** The settings that an app has. It passes over a backup's others. */
export type Slots = Partial<Record<SettingName, Slot>>;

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

/** The settings of a device, as a backup holds them. */
export function settingsOf(slots: Slots): Record<string, unknown> {
  return Object.fromEntries(
    entriesOf(slots).map(([name, slot]) => [name, checked(name, slot.get())]),
  );
}

/** Takes the settings that a device lacks, and replaces none. */
export function takeSettings(slots: Slots, inFile: Record<string, unknown>): SettingsReport {
  const report: SettingsReport = { taken: [], differences: [], problems: [] };
  for (const [name, slot] of entriesOf(slots)) {
    if (inFile[name] === undefined) continue;
    const { title, describe } = SETTINGS[name];
    const values = { here: slot.get(), inFile: checked(name, inFile[name]) };
    const has = (value: unknown): boolean =>
      JSON.stringify(checked(name, slot.get())) === JSON.stringify(checked(name, value));
    const choose = (which: keyof typeof values): boolean => {
      slot.set(values[which]);
      return has(values[which]);
    };
    if (values.inFile === undefined)
      report.problems.push(`The file's copy of ${title} is damaged.`);
    else if (values.here === undefined) {
      if (choose("inFile")) report.taken.push(title);
      else report.problems.push(`This device couldn't store ${title}.`);
    } else if (!has(values.inFile)) {
      const here = checked(name, values.here) === undefined ? "unfinished" : describe(values.here);
      report.differences.push({ title, here, inFile: describe(values.inFile), choose });
    }
  }
  return report;
}

function entriesOf(slots: Slots): [SettingName, Slot][] {
  return Object.entries(slots) as [SettingName, Slot][];
}

function checked(name: SettingName, input: unknown): unknown {
  try {
    return SETTINGS[name].check(input);
  } catch {
    return undefined;
  }
}
