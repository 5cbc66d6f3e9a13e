import * as v from "valibot";

/** A whole number from 0 up. */
export const indexSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A token, a secret or a hash. */
export const hex256Schema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
