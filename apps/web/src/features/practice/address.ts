import type { PracticeChoice } from "@rattlecup/client/practice";

/** The person and the habit that an address names. */
export function readAddress(search: string): PracticeChoice {
  const query = new URLSearchParams(search);
  return { name: query.get("name") ?? undefined, habit: query.get("habit") ?? undefined };
}

/** The address that a reload needs. The device remembers the person, so only a habit adds to it. */
export function addressOf({ name, habit }: PracticeChoice): string {
  return name && habit ? `/practice?${new URLSearchParams({ name, habit })}` : "/practice";
}
