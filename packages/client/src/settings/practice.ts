import { parseStoredName } from "@rattlecup/engine";
import * as v from "valibot";
import { NO_PROGRESS, type Progress, progressSchema } from "../practice/progress.ts";
import type { Setting } from "./settings.ts";

/** How far everyone's practice has got. */
export const PRACTICE: Setting<Progress> = {
  name: "practice",
  schema: progressSchema,
  fallback: NO_PROGRESS,
  version: NO_PROGRESS.version,
};

/** Who last practised on this device. */
export const PRACTICE_PLAYER: Setting<string | undefined> = {
  name: "practice-player",
  schema: v.pipe(v.unknown(), v.transform(parseStoredName)),
  fallback: undefined,
};

/** The random mark under which this device counts its answers. No backup carries it. */
export const PRACTICE_DEVICE: Setting<string | undefined> = {
  name: "practice-device",
  schema: v.pipe(v.string(), v.maxLength(64)),
  fallback: undefined,
};
