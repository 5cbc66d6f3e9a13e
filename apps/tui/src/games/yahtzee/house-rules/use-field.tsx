import type { Field } from "@rattlecup/client/variants";
import { parseName } from "@rattlecup/engine";
import { type ReactElement, useState } from "react";
import { wholeNumber } from "../../../platform/cli/flags.ts";
import { AskScreen } from "../../../ui/ask-screen.tsx";
import { type Bindings, cycle, leftAndRight } from "../../../ui/bindings.ts";
import type { ListRow } from "../../../ui/list.tsx";

/** A field as a row of a list. */
export function fieldRow<Subject>(field: Field<Subject>): ListRow {
  const { label, value } = field;
  if (field.kind === "text") return { label, detail: field.value };
  const choice =
    field.kind === "choice" ? field.choices.find((one) => one.value === value) : undefined;
  return { label, detail: `‹ ${choice?.label ?? value} ›` };
}

/** The keys that change the field under the cursor and, while it is being typed, the screen for that. */
export function useField<Subject>(
  field: Field<Subject> | undefined,
  onChange: (changed: Subject) => void,
): { readonly keys: Bindings; readonly screen?: ReactElement } {
  const [isTyping, setTyping] = useState(false);
  if (!field) return { keys: [] };
  if (field.kind === "choice") {
    const values = field.choices.map(({ value }) => value);
    const step = (by: number): void => onChange(field.set(cycle(values, field.value, by)));
    return {
      keys: [leftAndRight("change", step), { keys: ["enter", "space"], run: () => step(1) }],
    };
  }
  const isNumber = field.kind === "number";
  const answer = (typed: string): void => {
    onChange(
      isNumber
        ? field.set(wholeNumber(field.min, field.max, "It")(typed.normalize("NFKC")))
        : field.set(field.id === "name" ? parseName(typed) : typed),
    );
    setTyping(false);
  };
  const screen = (
    <AskScreen
      title="House rules"
      question={isNumber ? `${field.label}, from ${field.min} to ${field.max}` : field.label}
      suggestion={String(field.value)}
      onAnswer={answer}
      onCancel={() => setTyping(false)}
    />
  );
  return {
    keys: [
      isNumber &&
        leftAndRight("change", (by) => {
          const value = field.value + by;
          if (value >= field.min && value <= field.max) onChange(field.set(value));
        }),
      { keys: ["enter", "space"], label: "type", run: () => setTyping(true) },
    ],
    screen: isTyping ? screen : undefined,
  };
}
