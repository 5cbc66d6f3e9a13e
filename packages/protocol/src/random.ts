import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 256 random bits, for a token or a nonce. It works over plain HTTP too. */
export function randomHex(): string {
  return bytesToHex(randomBytes(32));
}
