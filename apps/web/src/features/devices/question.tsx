import type { SealedCopy } from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, useState } from "react";
import { changeCopy } from "../../platform/copy/keeper.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

interface QuestionProps {
  readonly title: string;
  /** The words on the button that agrees. */
  readonly yes: string;
  readonly change: (copy: SealedCopy) => unknown;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before a change to the copy, makes it, and stays open if it fails. */
export function Question({ title, yes, change, onClose, children }: QuestionProps): ReactNode {
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const agree = async (): Promise<void> => {
    if (isBusy) return;
    setIsBusy(true);
    try {
      await changeCopy(change);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
      setIsBusy(false);
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {problem && <Notice>{problem}</Notice>}
      <ButtonRow>
        <Button variant="primary" disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
        <Button aria-disabled={isBusy} onClick={agree}>
          {isBusy ? "Waiting…" : yes}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
