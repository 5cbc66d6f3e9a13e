import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

interface ConfirmEndProps {
  /** What ending now means. */
  readonly reason: string;
  readonly onEnd: () => void;
  readonly onClose: () => void;
}

/** Asks before something ends the night early. */
export function ConfirmEnd({ reason, onEnd, onClose }: ConfirmEndProps): ReactNode {
  return (
    <Dialog title="End the night?" onClose={onClose}>
      <p>{reason}</p>
      <ButtonRow>
        <Button size="large" onClick={onClose}>
          Play on
        </Button>
        <Button size="large" variant="primary" onClick={onEnd}>
          End it now
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
