import { itemAt, range } from "../lists.ts";

/**
 * Each try succeeds more often than not, so working randomness never fails this many in a row.
 * The limit keeps a stuck source from hanging the game.
 */
const MAX_TRIES = 256;

/**
 * Turns blocks of random bytes into faces, each with equal chances.
 *
 * A try takes just enough bits to count the sides, and is thrown away if it overshoots. For six
 * sides that is the low three bits of one byte: 0 to 5 become faces, 6 and 7 are skipped.
 */
export function drawFaces(
  blockAt: (index: number) => Uint8Array,
  count: number,
  sides: number,
): number[] {
  const nextByte = byteReader(blockAt);
  const bits = (sides - 1).toString(2).length;
  return range(count).map(() => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const value = readBits(nextByte, bits);
      if (value < sides) return value + 1;
    }
    return sides;
  });
}

function byteReader(blockAt: (index: number) => Uint8Array): () => number {
  let blocksRead = 0;
  let block: Uint8Array = new Uint8Array();
  let offset = 0;
  return () => {
    if (offset === block.length) {
      block = blockAt(blocksRead++);
      offset = 0;
    }
    return itemAt(block, offset++);
  };
}

// Arithmetic rather than shifts, which would stop at 32 bits.
function readBits(nextByte: () => number, bits: number): number {
  let value = 0;
  for (let left = bits; left > 0; left -= 8) {
    const span = 2 ** Math.min(left, 8);
    value = value * span + (nextByte() % span);
  }
  return value;
}
