import type { Roster } from "@rattlecup/client/games/night";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import night from "../night.module.css";
import styles from "./guest-list.module.css";

/** What set-up asks when it isn't sure. */
export const WHICH_COLUMN = "Which column holds the names?";

interface ColumnQuestionProps {
  readonly roster: Roster;
  /** Whether the rows have been changed since, so that another column would undo that. */
  readonly isSettled?: boolean;
  readonly onChoose: (column: string) => void;
}

/** Asks which column holds the names. Once that is settled, it says which, and lets it be changed. */
export function ColumnQuestion({
  roster: { choices, column },
  isSettled,
  onChoose,
}: ColumnQuestionProps): ReactNode {
  if (!choices) return null;
  if (column !== undefined) {
    return (
      <label className={night.field}>
        The names are taken from
        <select
          disabled={isSettled}
          value={column}
          onChange={({ target }) => onChoose(target.value)}
        >
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset className={styles.question}>
      <legend>{WHICH_COLUMN}</legend>
      {choices.map(({ value, label, samples }) => (
        <Button key={value} ignoresDoubleTap onClick={() => onChoose(value)}>
          {label} <small>{samples.join(" · ")}</small>
        </Button>
      ))}
    </fieldset>
  );
}
