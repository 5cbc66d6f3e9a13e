import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import styles from "./house-rules.module.css";

interface RowButtonProps {
  readonly name: string;
  readonly note: string;
  readonly onPress: () => void;
}

/** The part of a list's row that opens it: a name, and a line about it. */
export function RowButton({ name, note, onPress }: RowButtonProps): ReactNode {
  return (
    <button type="button" className={styles.rowButton} onClick={onPress}>
      <b>
        <bdi>{name}</bdi>
        <Icon name="next" />
      </b>{" "}
      <small>{note}</small>
    </button>
  );
}
