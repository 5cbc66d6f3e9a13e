import { type ReactNode, useId } from "react";
import styles from "./choice.module.css";

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A line under the list, such as what the chosen one means. */
  readonly note?: string;
}

/** One of many options, in a list that drops down. */
export function Select<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  note,
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}
