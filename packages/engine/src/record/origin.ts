import * as v from "valibot";
import { fairDice, HEX_256, MAX_SEED_LENGTH, seededDice } from "../dice/keyed.ts";
import type { DiceOrigin, DiceSource } from "../dice/source.ts";
import { RattlecupError } from "../errors.ts";

// Every roll hashes all of the nonces.
const MAX_NONCES = 128;
const MAX_NONCE_LENGTH = 256;

const hex256 = v.pipe(v.string(), v.regex(HEX_256));

/** Where a record says that its dice came from. */
export const originSchema: v.GenericSchema<unknown, DiceOrigin> = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["secure", "scripted", "real", "custom"]) }),
  v.strictObject({
    kind: v.literal("seeded"),
    seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  }),
  v.strictObject({
    kind: v.literal("fair"),
    commitment: hex256,
    nonces: v.pipe(
      v.array(v.pipe(v.string(), v.maxLength(MAX_NONCE_LENGTH))),
      v.maxLength(MAX_NONCES),
    ),
    secret: v.optional(hex256),
  }),
]);

/**
 * The source that carries a saved game on. There is none for an online game whose secret is still
 * with the server. Dice that can't be rebuilt from a record carry on with `otherwise`.
 */
export function sourceFor(origin: DiceOrigin, otherwise: DiceSource): DiceSource | undefined {
  if (origin.kind === "seeded") return seededDice(origin.seed);
  if (origin.kind !== "fair") return otherwise;
  if (origin.secret === undefined) return undefined;
  const source = fairDice(origin.secret, origin.nonces);
  if (source.origin.kind === "fair" && source.origin.commitment === origin.commitment)
    return source;
  throw new RattlecupError(
    "tampered",
    "This game was tampered with: its secret does not match the hash that was published.",
  );
}

/** What a record says of its dice when it carries on with a source: `secure` must stay true. */
export function originWith(origin: DiceOrigin, source: DiceSource): DiceOrigin {
  return origin.kind === "secure" && source.origin?.kind !== "secure" ? { kind: "custom" } : origin;
}

/** Whether every roll follows from the origin and the roll's position. */
export function isDeterministic({ kind }: DiceOrigin): boolean {
  return kind === "seeded" || kind === "fair";
}

/** An origin as it may be shown while its game goes on. */
export function withoutSecret(origin: DiceOrigin): DiceOrigin {
  if (origin.kind !== "fair") return origin;
  return { kind: "fair", commitment: origin.commitment, nonces: origin.nonces };
}
