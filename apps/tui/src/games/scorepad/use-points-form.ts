import type { Pad, PointsForm } from "@rattlecup/client/games/scorepad";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { useState } from "react";
import { type Binding, type Bindings, choiceKey, cycle, leftAndRight } from "../../ui/bindings.ts";
import { extraKey } from "./extra-keys.ts";

/** The points typed into an open form, and the keys that fill it in. */
export function usePointsForm(
  pad: Pad,
  variant: Variant,
  form: PointsForm | undefined,
): { typed: string; keys: Bindings } {
  const [last, setLast] = useState<{ form?: PointsForm; typed: string }>();
  const typed = last && last.form === form ? last.typed : "";
  if (!form) return { typed, keys: [] };

  const type = (text: string): void => setLast({ form, typed: text });
  const cancel: Binding = { keys: ["escape"], label: "cancel", run: pad.closeForm };
  const { asking, choices, places, category } = form;
  if (asking !== undefined) {
    const answer = (key: string, label: string, isYes: boolean): Binding => ({
      keys: [key],
      label,
      run: () => pad.enterPoints(asking, isYes),
    });
    return {
      typed: String(asking),
      keys: [answer("y", "yes", true), answer("n", "no", false), cancel],
    };
  }

  const values = choices.map(({ points }) => String(points));
  // A box of one digit takes two, so that a wrong number is refused whole.
  const digits = Math.max(2, ...values.map(({ length }) => length));
  const step = (by: number): void =>
    type(values.includes(typed) ? cycle(values, typed, by) : (values.at(by < 0 ? -1 : 0) ?? ""));
  const write = (): void => {
    if (typed === "") return;
    type("");
    pad.enterPoints(Number(typed));
  };
  return {
    typed,
    keys: [
      {
        keys: [..."0123456789"],
        cap: "0-9",
        label: "points",
        run: ({ name }) => type(typed.length < digits ? typed + name : name),
      },
      leftAndRight("choose", step),
      { keys: ["backspace"], run: () => type(typed.slice(0, -1)) },
      places.length > 1 && choiceKey("other box", places, category, (box) => pad.moveTo(box)),
      { keys: ["enter"], label: "write", run: write },
      cancel,
      form.offersExtra && extraKey(pad, variant),
    ],
  };
}
