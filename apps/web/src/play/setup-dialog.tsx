import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./setup-dialog.module.css";

interface SetupDialogProps {
  /** Starts the game. Whatever it throws is shown, and the dialog stays open. */
  readonly onStart: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The form around a new game's players and rules. */
export function SetupDialog({ onStart, onClose, children }: SetupDialogProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      onStart();
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form className={styles.form} onSubmit={submit} onChange={() => setProblem(undefined)}>
        {children}
        {problem && <Notice>{problem}</Notice>}
        <Button type="submit" variant="primary" size="large">
          Start game
        </Button>
      </form>
    </Dialog>
  );
}
