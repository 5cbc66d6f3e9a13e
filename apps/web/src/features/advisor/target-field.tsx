import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, useId, useState } from "react";
import { parseTarget } from "./address.ts";
import styles from "./card-editor.module.css";

interface TargetFieldProps {
  readonly target: number | undefined;
  readonly onChange: (target: number | undefined) => void;
}

/** The total to play for. While it is empty or can't be read, the advice is for the average. */
export function TargetField({ target, onChange }: TargetFieldProps): ReactNode {
  const helpId = useId();
  const [{ text, problem }, setTyped] = useState<{ text: string; problem?: string }>({
    text: String(target ?? ""),
  });
  function type(text: string): void {
    try {
      onChange(text.trim() === "" ? undefined : parseTarget(text));
      setTyped({ text });
    } catch (error) {
      onChange(undefined);
      setTyped({ text, problem: messageOf(error) });
    }
  }
  return (
    <div className={styles.target}>
      <label className={styles.box}>
        <span>Target</span>
        <input
          inputMode="numeric"
          autoComplete="off"
          placeholder="None"
          value={text}
          aria-invalid={problem !== undefined}
          aria-describedby={helpId}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <small id={helpId}>
        {problem ?? "Play for the best chance of at least this final total."}
      </small>
    </div>
  );
}
