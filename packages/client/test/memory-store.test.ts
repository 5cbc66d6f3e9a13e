import { expect, test } from "vitest";
import { memoryStore } from "./memory-store.ts";
import { STORE_CONTRACT } from "./store-contract.ts";

const until = (isDone) => expect.poll(isDone).toBe(true);

test.each(Object.entries(STORE_CONTRACT))("the store in memory %s", (_name, check) => {
  const store = memoryStore();
  return check({ store, other: store.anotherCopy(), until });
});
