import type { Setting } from "@rattlecup/client/settings";
import type { Draft } from "@rattlecup/client/variants";
import { JOKER_RULES, parseVariant, type Variant } from "@rattlecup/engine/yahtzee";
import * as v from "valibot";

/** House rules that are being written. */
export interface Edit {
  readonly draft: Draft;
  /** The remembered card that they will take the place of. */
  readonly replacing?: Variant;
  /** Whether the editor is on the screen, so that a reload comes back to it. */
  readonly isOpen: boolean;
  /** Whether there is anything to lose. */
  readonly isChanged: boolean;
}

const numbers = v.optional(v.array(v.number()));

// A draft has a variant's shape, but need not keep its limits yet.
const draftSchema = v.object({
  name: v.string(),
  rolls: v.number(),
  inOrder: v.boolean(),
  bonus: v.optional(v.object({ at: v.number(), points: v.number() })),
  extra: v.optional(v.object({ bonus: v.number(), joker: v.picklist(JOKER_RULES) })),
  lower: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      alike: numbers,
      run: v.optional(v.number()),
      faces: numbers,
      orFiveAlike: v.optional(v.boolean()),
      points: v.union([v.number(), v.picklist(["sum", "matched"])]),
      plus: v.optional(v.number()),
    }),
  ),
});

/** The edit that this browser has in hand, if any. */
export const STORED_EDIT: Setting<{ readonly version: 1; readonly edit?: Edit }> = {
  name: "variant-draft",
  schema: v.object({
    version: v.literal(1),
    edit: v.optional(
      v.object({
        draft: draftSchema,
        replacing: v.optional(
          v.pipe(
            v.unknown(),
            v.transform((input) => parseVariant(input)),
          ),
        ),
        isOpen: v.boolean(),
        isChanged: v.boolean(),
      }),
    ),
  }),
  fallback: { version: 1 },
  version: 1,
};
