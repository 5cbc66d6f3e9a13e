import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { RattlecupError } from "../errors.ts";
import { frozen } from "../frozen.ts";
import { drawFaces } from "./draw.ts";
import { SIDES } from "./faces.ts";
import type { DiceOrigin, DiceSource } from "./source.ts";

/** The longest seed, in characters. */
export const MAX_SEED_LENGTH = 1000;

/** A 256-bit secret or hash, written out. */
export const HEX_256: RegExp = /^[0-9a-f]{64}$/;

/** Dice that depend only on the seed and the position, and stay the same in every release. */
export function seededDice(seed: string): DiceSource {
  if (typeof seed !== "string" || seed.length > MAX_SEED_LENGTH) {
    throw new RattlecupError(
      "invalid-dice",
      `A seed is text of up to ${MAX_SEED_LENGTH} characters.`,
    );
  }
  return keyedDice({ kind: "seeded", seed }, utf8ToBytes(seed), []);
}

/**
 * Dice that anyone can check afterwards. `secret` is 64 hexadecimal digits, and its hash is
 * `origin.commitment`. A game keeps the secret out of its record until the game is over.
 */
export function fairDice(secret: string, nonces: readonly string[] = []): DiceSource {
  if (typeof secret !== "string" || !HEX_256.test(secret)) {
    throw new RattlecupError("invalid-dice", "A secret is 64 lower-case hexadecimal digits.");
  }
  if (!Array.isArray(nonces) || nonces.some((nonce) => typeof nonce !== "string")) {
    throw new RattlecupError("invalid-dice", "The nonces are a list of texts.");
  }
  const key = Uint8Array.from(secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const commitment = bytesToHex(sha256(key));
  const ownNonces = [...nonces];
  return keyedDice({ kind: "fair", commitment, nonces: ownNonces, secret }, key, ownNonces);
}

function keyedDice(origin: DiceOrigin, key: Uint8Array, nonces: readonly string[]): DiceSource {
  return {
    origin: frozen(origin),
    roll(position, count, sides = SIDES) {
      const blockAt = (block: number): Uint8Array =>
        hmac(sha256, key, utf8ToBytes(JSON.stringify([nonces, position, block])));
      return drawFaces(blockAt, count, sides);
    },
  };
}
