// The kernel works on eight states at once. They have the same boxes filled and differ in their
// upper total, so one instruction stream serves them all. A slot holds one number for each.

/** How many states are solved at once. */
export const LANES: i32 = 8;

/** The bytes in a slot: two vectors of four floats. */
export const SLOT: i32 = LANES * 4;

/** The first four lanes of a slot. */
export function low(slot: usize): v128 {
  return v128.load(slot);
}

/** The last four lanes of a slot. */
export function high(slot: usize): v128 {
  return v128.load(slot, 16);
}

/** Writes a slot. */
export function put(slot: usize, lowLanes: v128, highLanes: v128): void {
  v128.store(slot, lowLanes);
  v128.store(slot, highLanes, 16);
}

/** Raises each lane of a slot to at least the given value. */
export function raise(slot: usize, lowLanes: v128, highLanes: v128): void {
  // Unlike `max`, `pmax` ignores NaN and so is a single instruction.
  put(slot, f32x4.pmax(low(slot), lowLanes), f32x4.pmax(high(slot), highLanes));
}
