import { type ReactNode, useRef, useState } from "react";
import { Button, ButtonRow } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ShareDialogProps {
  /** What is shared, as in "Share your result". */
  readonly subject: string;
  readonly text: string;
  readonly note: string;
  readonly onClose: () => void;
  /** Buttons for other ways to share it. */
  readonly children?: ReactNode;
}

/** A line of text to copy or send. Over plain HTTP there is no clipboard, so it can be selected. */
export function ShareDialog({
  subject,
  text,
  note,
  onClose,
  children,
}: ShareDialogProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState(note);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      field.current?.select();
      setOutcome("It is selected: copy it from there.");
    }
  };
  // Closing the share sheet rejects, and is no failure.
  const send = (): Promise<void> => navigator.share({ text }).catch(() => undefined);
  return (
    <Dialog title={`Share your ${subject}`} onClose={onClose}>
      <textarea ref={field} aria-label={`Your ${subject}`} rows={4} readOnly value={text} />
      <p role="status">{outcome}</p>
      <ButtonRow>
        <Button variant="primary" onClick={copy}>
          Copy
        </Button>
        {"share" in navigator && <Button onClick={send}>Send…</Button>}
        {children}
      </ButtonRow>
    </Dialog>
  );
}
