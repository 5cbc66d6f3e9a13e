import type { Field } from "@rattlecup/client/variants";
import { type ReactNode, useId, useState } from "react";
import { Choice } from "../../ui/choice.tsx";
import { Select } from "../../ui/select.tsx";
import styles from "./editor.module.css";

/** Up to this many numbers, or two choices in words, fit side by side on a phone. */
const NUMBERS_SIDE_BY_SIDE = 5;
const WORDS_SIDE_BY_SIDE = 2;

interface FieldProps<Subject, Kind = Field<Subject>["kind"]> {
  readonly field: Field<Subject> & { kind: Kind };
  readonly onChange: (subject: Subject) => void;
}

/** Draws the editor's fields. */
export function Fields<Subject>({
  fields,
  onChange,
}: {
  fields: readonly Field<Subject>[];
  onChange: (subject: Subject) => void;
}): ReactNode {
  return fields.map((field) => <AnyField key={field.id} field={field} onChange={onChange} />);
}

function AnyField<Subject>({ field, onChange }: FieldProps<Subject>): ReactNode {
  const { label, help: note } = field;
  if (field.kind === "text") return <TextField field={field} onChange={onChange} />;
  if (field.kind === "choice") {
    const set = (value: string): void => onChange(field.set(value));
    const choice = { options: field.choices, value: field.value, onChange: set, note };
    return field.choices.length > WORDS_SIDE_BY_SIDE ? (
      <Select label={label} {...choice} />
    ) : (
      <Choice legend={label} {...choice} />
    );
  }
  const { min, max, value } = field;
  if (max - min >= NUMBERS_SIDE_BY_SIDE) return <NumberField field={field} onChange={onChange} />;
  const options = Array.from({ length: max - min + 1 }, (_, step) => ({
    value: min + step,
    label: String(min + step),
  }));
  return (
    <Choice
      legend={label}
      {...{ options, value, note }}
      onChange={(value) => onChange(field.set(value))}
    />
  );
}

function TextField<Subject>({ field, onChange }: FieldProps<Subject, "text">): ReactNode {
  const id = useId();
  return (
    <div className={styles.text}>
      <label htmlFor={id}>{field.label}</label>
      <input
        id={id}
        value={field.value}
        autoComplete="off"
        aria-describedby={field.help && `${id}-help`}
        onChange={({ target }) => onChange(field.set(target.value))}
      />
      {field.help && <p id={`${id}-help`}>{field.help}</p>}
    </div>
  );
}

/** What is typed reaches the draft once it is a number in range. Until then, the browser holds back the form. */
function NumberField<Subject>({ field, onChange }: FieldProps<Subject, "number">): ReactNode {
  const { label, help, value, min, max } = field;
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; isValid: boolean; value: number }>();
  const { text, isValid } = typed?.value === value ? typed : { text: String(value), isValid: true };
  const type = ({ value: text, valueAsNumber, validity }: HTMLInputElement): void => {
    setTyped({ text, isValid: validity.valid, value: validity.valid ? valueAsNumber : value });
    if (validity.valid) onChange(field.set(valueAsNumber));
  };
  return (
    <div className={styles.number}>
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-help`}>
          {isValid ? (
            help
          ) : (
            <b>
              Type a whole number from {min} to {max}.
            </b>
          )}
        </p>
      </div>
      <input
        {...{ id, min, max }}
        type="number"
        inputMode="numeric"
        required
        value={text}
        aria-invalid={!isValid}
        aria-describedby={`${id}-help`}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target)}
      />
    </div>
  );
}
