import { isSameName } from "@rattlecup/engine";

/**
 * Where a name is on a list, or -1. A list from an earlier release may have names that look alike,
 * so the very same name comes first.
 */
export function placeOfName(names: readonly string[], name: string): number {
  const exact = names.indexOf(name);
  return exact < 0 ? names.findIndex((other) => isSameName(other, name)) : exact;
}
