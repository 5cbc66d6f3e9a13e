import type { SealedCopy } from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { changeCopy } from "../../platform/copy/keeper.ts";
import { showBanner } from "../../ui/banner.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";

interface QuestionProps {
  readonly title: string;
  /** The words on the button that agrees. */
  readonly yes: string;
  /** The sentence that comes before the reason for a failure. */
  readonly failure: string;
  readonly change: (copy: SealedCopy) => unknown;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before a change to the copy, and makes it. A failure is told even after it has been closed. */
export function Question(props: QuestionProps): ReactNode {
  const { title, yes, failure, change, onClose, children } = props;
  const isOpen = useRef(true);
  // Going back to another page takes the question away without closing it.
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);
  const close = (): void => {
    if (isOpen.current) onClose();
    isOpen.current = false;
  };
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const agree = async (): Promise<void> => {
    if (isBusy) return;
    setIsBusy(true);
    setProblem(undefined);
    try {
      await changeCopy(change);
      close();
    } catch (error) {
      (isOpen.current ? setProblem : showBanner)(`${failure} ${messageOf(error)}`);
      setIsBusy(false);
    }
  };
  return (
    <Dialog title={title} onClose={close}>
      {children}
      {problem && <Notice>{problem}</Notice>}
      <ButtonRow>
        <Button variant="primary" disabled={isBusy} onClick={close}>
          Cancel
        </Button>
        <Button aria-disabled={isBusy} onClick={agree}>
          {isBusy ? "Waiting…" : yes}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
