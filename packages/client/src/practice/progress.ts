import { parseStoredName } from "@rattlecup/engine";
import * as v from "valibot";
import { puzzleSchema, shortTextSchema, variantSchema, wholeSchema } from "./puzzle.ts";

/** The most that is kept, for everyone together. What was answered longest ago goes first. */
export const LIMITS = { positions: 1000, tallies: 200, earlierIds: 1000 } as const;

const nameSchema = v.pipe(v.unknown(), v.transform(parseStoredName));
const dateSchema = v.pipe(v.string(), v.isoDate());

/** One person's answers on one device. Only that device adds to it, so no merge counts one twice. */
const tallySchema = v.object({
  name: nameSchema,
  device: shortTextSchema,
  /** When it last changed, in milliseconds since 1970. */
  at: wholeSchema,
  answered: wholeSchema,
  right: wholeSchema,
  /** How far the person has got through the solver's positions. */
  traps: wholeSchema,
});

/** A position in one person's schedule. It is stored whole, so that it outlasts its game. */
const scheduledSchema = v.object({
  name: nameSchema,
  puzzle: puzzleSchema,
  /** The key of its house rules among `variants`. */
  card: v.optional(shortTextSchema),
  /** When it was last answered, and on which of the player's own days. */
  at: wholeSchema,
  day: dateSchema,
  isMissed: v.boolean(),
  due: dateSchema,
  /** What the scheduler knows of it. */
  memory: v.optional(
    v.object({
      stability: v.pipe(v.number(), v.minValue(0.001), v.finite()),
      difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
    }),
  ),
});

const earlierFields = {
  answered: wholeSchema,
  right: wholeSchema,
  traps: wholeSchema,
  solved: v.array(shortTextSchema),
};

const version2Schema = v.pipe(
  v.object({
    version: v.literal(2),
    tallies: v.pipe(v.array(tallySchema), v.maxLength(LIMITS.tallies)),
    positions: v.pipe(v.array(scheduledSchema), v.maxLength(LIMITS.positions)),
    variants: v.array(v.object({ key: shortTextSchema, variant: variantSchema })),
    /** What version 1 held. It named nobody, so practice shares it out as it finds the games. */
    earlier: v.optional(v.object({ ...earlierFields, missed: v.array(shortTextSchema) })),
  }),
  v.check(({ positions, variants }) =>
    positions.every(({ card }) => card === undefined || variants.some(({ key }) => key === card)),
  ),
);

/** How far everyone's practice has got. docs/storage.md describes it. */
export type Progress = v.InferOutput<typeof version2Schema>;

/** See {@link tallySchema}. */
export type Tally = Progress["tallies"][number];

/** See {@link scheduledSchema}. */
export type Scheduled = Progress["positions"][number];

/** Before the first answer. */
export const NO_PROGRESS: Progress = { version: 2, tallies: [], positions: [], variants: [] };

const version1Schema = v.pipe(
  v.object({
    version: v.literal(1),
    ...earlierFields,
    missed: v.array(v.object({ id: shortTextSchema })),
  }),
  v.transform(
    ({ answered, right, traps, solved, missed }): Progress => ({
      ...NO_PROGRESS,
      earlier: {
        ...{ answered, right, traps },
        solved: solved.toSorted(),
        missed: missed.map(({ id }) => id).sort(),
      },
    }),
  ),
);

/** Reads stored progress of any version. */
export const progressSchema: v.GenericSchema<unknown, Progress> = v.union([
  version2Schema,
  version1Schema,
]);
