import * as v from "valibot";
import { type Draft, draftSchema } from "../games/night/hosting/draft.ts";
import type { Setting } from "./settings.ts";

const draftsSchema = v.record(v.string(), draftSchema);

/** The site used to store one round's drafts, with the start of their keys written once. */
const roundSchema = v.pipe(
  v.object({ round: v.string(), tables: draftsSchema }),
  v.transform(({ round, tables }) =>
    Object.fromEntries(
      Object.entries(tables).map(([table, draft]) => [`${round}/${table}`, draft]),
    ),
  ),
);

/** What has been typed at tables with no winner yet, by `GAME/SET/ROUND/TABLE`. */
export const NIGHT_DRAFTS: Setting<Record<string, Draft>> = {
  name: "night-drafts",
  schema: v.union([draftsSchema, roundSchema]),
  fallback: {},
};
