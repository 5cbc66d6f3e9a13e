import type { HintLine } from "@rattlecup/client/coach";
import type { Pad } from "@rattlecup/client/games/scorepad";
import { rollsLeftIn } from "@rattlecup/client/games/yahtzee";
import type { Match } from "@rattlecup/client/match";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { type ReactNode, useMemo, useState } from "react";
import { HintNote } from "../../play/coach/hint-note.tsx";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface PadHintProps {
  readonly pad: Pad;
  readonly match: Match<VariantPadGame>;
  readonly dice: readonly number[];
  /** Called once a hint to roll has left only the dice to keep. */
  readonly onKept: () => void;
  readonly onClose: () => void;
}

/** The coach's word on the entered dice. The pad can't see the rolls, so it asks about those. */
export function PadHint({ pad, match, dice, onKept, onClose }: PadHintProps): ReactNode {
  const choices = rollsLeftIn(match.getView().game.state.variant);
  const [rollsLeft, setRollsLeft] = useState(choices.length === 1 ? choices[0] : undefined);
  const position = useMemo(
    () => (rollsLeft === undefined ? undefined : { dice, rollsLeft }),
    [dice, rollsLeft],
  );
  const follow = ({ hold = [], box }: HintLine): void => {
    onClose();
    if (box) pad.select(box);
    else {
      pad.keep(hold);
      onKept();
    }
  };
  if (position)
    return <HintNote match={match} roll={position} onFollow={follow} onClose={onClose} />;
  return (
    <Dialog title="How many rolls are left?" onClose={onClose}>
      <ButtonRow>
        {choices.map((rolls) => (
          <Button key={rolls} size="large" onClick={() => setRollsLeft(rolls)}>
            {rolls || "None"}
          </Button>
        ))}
      </ButtonRow>
    </Dialog>
  );
}
