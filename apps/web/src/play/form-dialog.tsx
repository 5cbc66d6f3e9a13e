import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./form-dialog.module.css";

interface FormDialogProps {
  readonly title: string;
  /** The words on its button. */
  readonly action: string;
  /** What the form adds up to so far, which stays in view above the button. */
  readonly summary?: string;
  /** Whatever it throws is shown, and the dialog stays open. */
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A form in a dialog, whose button stays in view however long the form is. */
export function FormDialog({
  title,
  action,
  summary,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      onSubmit();
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className={styles.form} onSubmit={submit} onChange={() => setProblem(undefined)}>
        {children}
        <div className={styles.foot}>
          {problem ? <Notice>{problem}</Notice> : summary && <p role="status">{summary}</p>}
          <Button type="submit" variant="primary" size="large">
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
