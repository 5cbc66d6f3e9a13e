import { sha256 } from "@noble/hashes/sha2.js";
import { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { SIDES } from "../dice/faces.ts";
import type { DiceSource } from "../dice/source.ts";
import { range } from "../lists.ts";

const STATE_WORDS = 4;

/** One stream of dice for a whole simulation. Unlike `seededDice`, it hashes nothing per roll. */
export function fastDice(seed?: string): DiceSource {
  const bytes = seed === undefined ? randomBytes(STATE_WORDS * 4) : sha256(utf8ToBytes(seed));
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  const random = xoroshiro128plusFromState(range(STATE_WORDS).map((at) => words.getInt32(at * 4)));
  return {
    origin: { kind: "custom" },
    roll: (_position, count, sides = SIDES) => range(count).map(() => uniformInt(random, 1, sides)),
  };
}
