import { nameKey } from "@rattlecup/engine";
import { LIMITS, NO_PROGRESS, type Progress } from "./progress.ts";

/**
 * The progress of two devices as one. Of two copies of a position or a tally, the later stands. It is
 * commutative, associative and idempotent, so devices can merge in any order and any number of times.
 */
export function mergeProgress(one: Progress, other: Partial<Progress>): Progress {
  const two = { ...NO_PROGRESS, ...other };
  const positions = latest(
    [...one.positions, ...two.positions],
    ({ name, puzzle }) => [nameKey(name), puzzle.id],
    LIMITS.positions,
  );
  const cards = new Set(positions.map(({ card }) => card));
  const variants = [...one.variants, ...two.variants].filter(({ key }) => cards.has(key));
  const earlier = mergeEarlier(one.earlier, two.earlier);
  return {
    version: one.version,
    tallies: latest(
      [...one.tallies, ...two.tallies],
      ({ name, device }) => [nameKey(name), device],
      LIMITS.tallies,
    ),
    positions,
    variants: latest(variants, ({ key }) => [key]),
    ...(earlier && { earlier }),
  };
}

/**
 * The latest item with each key, latest first. Ties are settled by the key and then by the content, so
 * an item that falls past the limit would also do so in any later merge.
 */
function latest<Item extends object>(
  items: readonly (Item & { readonly at?: number })[],
  keyOf: (item: Item) => string[],
  limit?: number,
): Item[] {
  const ranked = items
    .map((item) => ({ item, at: item.at ?? 0, key: JSON.stringify(keyOf(item)) }))
    .sort(
      (a, b) =>
        b.at - a.at ||
        compare(a.key, b.key) ||
        compare(JSON.stringify(a.item), JSON.stringify(b.item)),
    );
  const found = new Map<string, Item>();
  for (const { key, item } of ranked) if (!found.has(key)) found.set(key, item);
  return [...found.values()].slice(0, limit);
}

/** Version 1 can't tell two devices from two days on one device, so the larger counts stand. */
function mergeEarlier(one: Progress["earlier"], other: Progress["earlier"]): Progress["earlier"] {
  const [a, b] = [one ?? other, other ?? one];
  if (!a || !b) return undefined;
  const union = (ids: readonly string[], more: readonly string[]): string[] =>
    [...new Set([...ids, ...more])].sort().slice(0, LIMITS.earlierIds);
  return {
    answered: Math.max(a.answered, b.answered),
    right: Math.max(a.right, b.right),
    traps: Math.max(a.traps, b.traps),
    solved: union(a.solved, b.solved),
    missed: union(a.missed, b.missed),
  };
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
