import type { ReactNode } from "react";
import styles from "./tabs.module.css";

interface TabsProps<Name> {
  readonly names: readonly Name[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
}

/** Switches between the views of a night. */
export function Tabs<Name extends string>({
  names,
  current,
  onChange,
}: TabsProps<Name>): ReactNode {
  return (
    <nav className={styles.tabs} aria-label="Views of the night">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-current={name === current}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
