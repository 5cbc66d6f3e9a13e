/** Freezes a value all the way down, so that no caller can spoil it. It skips what is frozen. */
export function frozen<const Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) frozen(child);
  }
  return value;
}
