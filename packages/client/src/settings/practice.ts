import { NO_PROGRESS, type Progress, progressSchema } from "../practice/progress.ts";
import type { Setting } from "./settings.ts";

/** How far practice has got. */
export const PRACTICE: Setting<Progress> = {
  name: "practice",
  schema: progressSchema,
  fallback: NO_PROGRESS,
  version: NO_PROGRESS.version,
};
