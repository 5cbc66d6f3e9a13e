import { createHash, randomInt } from "node:crypto";
import { fairDice } from "@rattlecup/engine";
import { CODE_ALPHABET, CODE_LENGTH } from "@rattlecup/protocol";

/** A code that nobody can predict. */
export function randomCode(length: number = CODE_LENGTH): string {
  const pick = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length }, pick).join("");
}

/** What is stored in a token's place. A token is 256 random bits, so a fast hash is enough. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** The hash that is published for a secret. */
export function commitmentTo(secret: string): string {
  const { origin } = fairDice(secret);
  if (origin.kind !== "fair") throw new TypeError("Fair dice always have a commitment.");
  return origin.commitment;
}
