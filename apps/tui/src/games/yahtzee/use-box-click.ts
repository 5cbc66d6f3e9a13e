import type { BoxId } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import { useShell } from "../../ui/shell.ts";

interface BoxClickOptions {
  /** A change in this forgets the first click. */
  readonly moment: object;
  readonly cursor: BoxId | undefined;
  readonly select: (category: BoxId) => void;
}

/** A click selects a box and a second fills it, even if the cursor was there before the first. */
export function useBoxClick({
  moment,
  cursor,
  select,
}: BoxClickOptions): (category: BoxId) => void {
  const { pressNext } = useShell();
  const [first, setFirst] = useState<{ moment: object; category: BoxId }>();
  return (category) => {
    const isSecond = first?.moment === moment && first.category === category && cursor === category;
    setFirst(isSecond ? undefined : { moment, category });
    if (isSecond) pressNext("enter");
    else select(category);
  };
}
