import type { BoxOption } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import { type Binding, choiceKey } from "../../ui/bindings.ts";

/** A cursor that is always on a legal box, if there is one. */
export interface BoxCursor {
  readonly option: BoxOption | undefined;
  readonly key: Binding;
  readonly moveTo: (category: BoxOption["category"]) => void;
}

/** Each new list of options puts the cursor on the box that gives most, with Chance as a last resort. */
export function useBoxCursor(options: readonly BoxOption[]): BoxCursor {
  const [chosen, choose] = useState<BoxOption>();
  const option = chosen && options.includes(chosen) ? chosen : richest(options);
  return {
    option,
    key: choiceKey("box", options, option, choose),
    moveTo: (category) => choose(options.find((option) => option.category === category)),
  };
}

function richest(options: readonly BoxOption[]): BoxOption | undefined {
  const appeal = ({ category, points }: BoxOption): number =>
    category === "chance" ? Number.MIN_VALUE : points;
  return options.toSorted((a, b) => appeal(b) - appeal(a))[0];
}
