/** Freezes a value all the way down. For what games share, so that no caller can spoil it. */
export function frozen<const Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) frozen(child);
  }
  return value;
}
