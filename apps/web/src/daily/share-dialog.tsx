import { type ReactNode, useRef, useState } from "react";
import { Button, ButtonRow } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** A line of text to copy or send. Over plain HTTP there is no clipboard, so it can be selected. */
export function ShareDialog({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("It gives away no dice.");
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
    <Dialog title="Share your result" onClose={onClose}>
      <textarea ref={field} aria-label="Your result" rows={4} readOnly value={text} />
      <p role="status">{outcome}</p>
      <ButtonRow>
        <Button variant="primary" onClick={copy}>
          Copy
        </Button>
        {"share" in navigator && <Button onClick={send}>Send…</Button>}
      </ButtonRow>
    </Dialog>
  );
}
