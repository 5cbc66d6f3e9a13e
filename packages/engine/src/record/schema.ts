import * as v from "valibot";
import { nameSchema } from "./players.ts";
import type { Entry, GameMeta, Note } from "./types.ts";

/** The version of the format that is written. Versions 1 and 2 are subsets of it. */
export const RECORD_VERSION = 3;

/** The most entries that a record holds. A long Bunco night has about 30,000. */
export const MAX_ENTRIES = 100_000;

/** The longest saved game that is read, in bytes of a file or characters of text. */
export const MAX_RECORD_SIZE: number = 32 * 1024 * 1024;

/** The most lists, objects and fields in a saved game. No entry has twenty. */
export const MAX_RECORD_PARTS: number = 20 * MAX_ENTRIES;

const index = v.pipe(
  v.number(),
  v.check((number) => Number.isSafeInteger(number) && number >= 0),
);

const indexes = v.pipe(v.array(index), v.maxLength(MAX_ENTRIES));

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** A game's {@link GameMeta}. */
export const metaSchema: v.GenericSchema<unknown, GameMeta> = v.strictObject({
  id: v.optional(id),
  startedAt: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^\d{4}-\d\d-\d\dT[\d:.]{5,12}Z$/),
      v.check((time) => !Number.isNaN(Date.parse(time))),
    ),
  ),
  daily: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/))),
  computerMoves: v.optional(indexes),
  resigned: v.optional(indexes),
  playedOn: v.optional(v.strictObject({ game: id, entry: index })),
});

/** An entry whose move is still to be checked by its game. */
export const entrySchema: v.GenericSchema<unknown, Entry<unknown>> = v.strictObject({
  player: v.optional(index),
  move: v.unknown(),
  faces: v.optional(v.array(v.number())),
});

/** Checks the shape of a {@link Note}. */
export const noteSchema: v.GenericSchema<unknown, Note> = v.variant("type", [
  v.strictObject({ type: v.literal("undo"), entry: index }),
  v.strictObject({ type: v.picklist(["hint", "give-up"]) }),
  v.strictObject({ type: v.literal("rename"), player: index, name: nameSchema }),
]);
