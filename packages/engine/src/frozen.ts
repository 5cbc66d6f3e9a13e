/**
 * Freezes a value all the way down, so that no caller can spoil it. It skips what is frozen, and is
 * quicker if it is given the frozen value that this one is a changed copy of.
 */
export function frozen<const Value>(value: Value, original?: unknown): Value {
  if (typeof value !== "object" || value === null || value === original || Object.isFrozen(value))
    return value;
  const parts: Record<string | number, unknown> = Object.freeze(value as Record<string, unknown>);
  const originals = Object(original);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) frozen(value[index], originals[index]);
  } else for (const key of Object.keys(parts)) frozen(parts[key], originals[key]);
  return value;
}
