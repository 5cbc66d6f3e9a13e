import {
  askForHint,
  describeHint,
  type Hint,
  type HintLine,
  PERFECT_MEANS,
} from "@rattlecup/client/coach";
import { useAnswer } from "@rattlecup/client/react";
import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { DiceRow } from "../ui/die.tsx";
import { focus } from "../ui/focus.ts";
import { Notice } from "../ui/notice.tsx";
import { browserCoach } from "./browser-coach.ts";
import styles from "./hint-dialog.module.css";

type HintedState = Parameters<typeof askForHint>[1];

interface HintDialogProps {
  /** A new object asks the coach again. */
  readonly state: HintedState;
  readonly onFollow: (line: HintLine) => void;
  readonly onClose: () => void;
}

const ask = (state: HintedState): Promise<Hint> => askForHint(browserCoach, state);

/** The best move and the runners-up, shown on the dice. A tap on one sets it up. */
export function HintDialog({ state, onFollow, onClose }: HintDialogProps): ReactNode {
  const { value: hint, problem } = useAnswer(state, ask);
  const lines = hint ? [hint.best, ...hint.runnersUp] : [];
  return (
    <Dialog title="Hint" onClose={onClose}>
      <div className={styles.hint}>
        <p role="status" className={hint || problem ? "unseen" : undefined}>
          {hint ? describeHint(hint) : !problem && "The coach is thinking…"}
        </p>
        {problem && <Notice>{problem}</Notice>}
        {lines.map((line) => (
          <button
            key={line.move}
            type="button"
            className={styles.line}
            ref={line === hint?.best ? focus : undefined}
            onClick={() => onFollow(line)}
          >
            <b>{line.move}</b> <span className={styles.verdict}>{line.verdict}</span>
            <span className={styles.dice} aria-hidden="true">
              <DiceRow faces={state.dice} marked={line.hold} />
            </span>
          </button>
        ))}
        {hint && (
          <p>{`Tap a move to set it up. Costs are averages. ${hint.outlook} ${PERFECT_MEANS}`}</p>
        )}
      </div>
    </Dialog>
  );
}
