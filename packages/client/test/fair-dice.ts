import type { DiceSource } from "@rattlecup/engine";

/** Known dice that a record states as secure, so that their game counts in figures. */
export const asSecure = (dice: DiceSource): DiceSource => ({
  origin: { kind: "secure" },
  roll: (position, count, sides) => dice.roll(position, count, sides),
});
