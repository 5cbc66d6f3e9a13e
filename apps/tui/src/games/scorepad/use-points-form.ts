import type { Pad, PointsForm } from "@rattlecup/client/games/scorepad";
import { useState } from "react";
import { type Binding, type Bindings, choiceKey, cycle, leftAndRight } from "../../ui/bindings.ts";
import { extraKey } from "./extra-keys.ts";

/** No box holds more than two digits. */
const MAX_DIGITS = 2;

/** The points typed into an open form, and the keys that fill it in. */
export function usePointsForm(
  pad: Pad,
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
        run: ({ name }) => type(typed.length < MAX_DIGITS ? typed + name : name),
      },
      leftAndRight("choose", step),
      { keys: ["backspace"], run: () => type(typed.slice(0, -1)) },
      places.length > 1 && choiceKey("other box", places, category, (box) => pad.moveTo(box)),
      { keys: ["enter"], label: "write", run: write },
      cancel,
      form.offersExtra && extraKey(pad),
    ],
  };
}
