import type { ReactNode } from "react";

interface NameFieldProps {
  readonly label: string;
  readonly className?: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A labelled field for a person's name. */
export function NameField({ label, className, value, onChange }: NameFieldProps): ReactNode {
  return (
    <label className={className}>
      {label}
      <input
        value={value}
        autoComplete="off"
        autoCapitalize="words"
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
