/** One thing in the editor that a player can change. Both apps draw the same fields. */
export type Field<Subject> = {
  readonly id: string;
  readonly label: string;
  /** A sentence to show beside it. */
  readonly help?: string;
} & (TextField<Subject> | NumberField<Subject> | ChoiceField<Subject>);

interface TextField<Subject> {
  readonly kind: "text";
  readonly value: string;
  set(value: string): Subject;
}

interface NumberField<Subject> {
  readonly kind: "number";
  readonly value: number;
  readonly min: number;
  readonly max: number;
  set(value: number): Subject;
}

interface ChoiceField<Subject> {
  readonly kind: "choice";
  readonly value: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
  set(value: string): Subject;
}

/** A field that is either on or off, with the words for each. */
export function twoWayField<Subject>(
  { id, label, off, on }: { id: string; label: string; off: string; on: string },
  isOn: boolean,
  set: (isOn: boolean) => Subject,
): Field<Subject> {
  const choices = [
    { value: "off", label: off },
    { value: "on", label: on },
  ];
  return {
    kind: "choice",
    id,
    label,
    choices,
    value: isOn ? "on" : "off",
    set: (value) => set(value === "on"),
  };
}
