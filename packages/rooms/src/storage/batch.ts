import { setImmediate as nextTurn } from "node:timers/promises";

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_BATCH = 100;

/**
 * Gathers the calls that arrive together, or during a write, into one write. A commit waits for
 * the disk, so many rooms sharing one is what lets a busy server keep up.
 */
export function batched<Item, Result>(
  write: (items: Item[]) => Promise<(item: Item) => Result>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let isDraining = false;

  async function drain(): Promise<void> {
    isDraining = true;
    while (queue.length > 0) {
      await nextTurn();
      const batch = queue.splice(0, MAX_BATCH);
      try {
        const resultFor = await write(batch.map(({ item }) => item));
        for (const { item, resolve } of batch) resolve(resultFor(item));
      } catch (error) {
        // Fail the waiting calls too. Otherwise each would wait for the same failure in turn, while
        // more piled up.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    isDraining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isDraining) void drain();
    });
}
