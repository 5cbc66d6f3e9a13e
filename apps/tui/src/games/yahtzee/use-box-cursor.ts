import { takesAnyDice } from "@rattlecup/client/variants";
import type { BoxId, BoxOption } from "@rattlecup/engine/yahtzee";
import { scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import { type Binding, choiceKey } from "../../ui/bindings.ts";

/** A cursor that is always on a legal box, if there is one. */
export interface BoxCursor {
  readonly option: BoxOption<BoxId> | undefined;
  readonly key: Binding;
  readonly moveTo: (category: BoxOption<BoxId>["category"]) => void;
}

/** Each new list of options puts the cursor on the box that gives most, with one like Chance as a last resort. */
export function useBoxCursor(options: readonly BoxOption<BoxId>[], variant: Variant): BoxCursor {
  const [chosen, choose] = useState<BoxOption<BoxId>>();
  const option = chosen && options.includes(chosen) ? chosen : richest(options, variant);
  return {
    option,
    key: choiceKey("box", options, option, choose),
    moveTo: (category) => choose(options.find((option) => option.category === category)),
  };
}

function richest(
  options: readonly BoxOption<BoxId>[],
  variant: Variant,
): BoxOption<BoxId> | undefined {
  const appeal = ({ category, points }: BoxOption<BoxId>): number =>
    takesAnyDice(scoringOf(variant).box(category)) ? Number.MIN_VALUE : points;
  return options.toSorted((a, b) => appeal(b) - appeal(a))[0];
}
