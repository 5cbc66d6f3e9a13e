import { PLAYER_NAME } from "@rattlecup/client/settings";
import { type ReactNode, type SubmitEvent, useEffect, useRef } from "react";
import { TAKEN, watchEvents } from "../../platform/storage/changes.ts";
import { settings } from "../../platform/storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./online.module.css";

interface NameFormProps {
  /** What the button says. */
  readonly action: string;
  readonly isBusy: boolean;
  readonly onSubmit: (name: string) => void;
  /** What goes between the name and the button. */
  readonly children?: ReactNode;
}

/** Asks for a name, and offers the same one next time. */
export function NameForm({ action, isBusy, onSubmit, children }: NameFormProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const offer = (): void => {
      if (field.current) field.current.value ||= settings.get(PLAYER_NAME) ?? "";
    };
    offer();
    return watchEvents([TAKEN], offer);
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isBusy) return;
    const name = field.current?.value.trim() ?? "";
    settings.set(PLAYER_NAME, name);
    onSubmit(name);
  };
  return (
    <form className={styles.stack} onSubmit={submit}>
      <label className={styles.field}>
        Your name
        <input ref={field} required autoComplete="given-name" autoCapitalize="words" />
      </label>
      {children}
      <Button type="submit" variant="primary" size="large" aria-disabled={isBusy}>
        {action}
      </Button>
    </form>
  );
}
