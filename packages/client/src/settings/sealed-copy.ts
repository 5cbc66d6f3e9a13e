import { hex256Schema } from "@rattlecup/protocol";
import * as v from "valibot";
import type { Setting } from "./settings.ts";

const accessSchema = v.object({ server: v.string(), key: hex256Schema });

/** Where a sealed copy is, and the key that opens it. */
export type Access = v.InferOutput<typeof accessSchema>;

const membershipSchema = v.object({
  version: v.literal(1),
  /** `mark` is new each time that this device takes up a copy, which it then reads from the start. */
  copy: v.optional(v.object({ ...accessSchema.entries, mark: v.string() })),
  /** Whether another device has ever joined that copy. */
  isShared: v.optional(v.boolean()),
  /** Whether the player has said to keep no copy. */
  isOff: v.optional(v.boolean()),
  /** Whether another device deleted the copy or cut this one off, until the player has been told. */
  wasCutOff: v.optional(v.boolean()),
  /** Copies that are to be deleted, as soon as their servers can be reached. */
  closing: v.optional(v.array(accessSchema)),
});

/** Which sealed copy a device uses, if any. */
export type Membership = v.InferOutput<typeof membershipSchema>;

/** This device's part in a sealed copy. It holds the key, so no backup carries it. */
export const MEMBERSHIP: Setting<Membership> = {
  name: "sealed-copy",
  schema: membershipSchema,
  fallback: { version: 1 },
  version: 1,
};

/** What a device is told when its copy has been closed by another. */
export const CUT_OFF =
  "Another device deleted the shared copy or cut this one off. Your games here are as they were.";
