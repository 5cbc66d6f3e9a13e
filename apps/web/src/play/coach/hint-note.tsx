import { askForHint, describeHint, type HintLine, type Roll } from "@rattlecup/client/coach";
import { markedLines } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import { type ReactNode, useLayoutEffect } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { browserStore } from "../../platform/storage/browser-store.ts";
import { useBackToClose } from "../../ui/back.ts";
import { IconButton } from "../../ui/button.tsx";
import { focus } from "../../ui/focus.ts";
import { Notice } from "../../ui/notice.tsx";
import { useKeys } from "../use-keys.ts";
import { CoachNote, MoveLine } from "./coach-note.tsx";
import { Thinking } from "./thinking.tsx";

interface HintNoteProps {
  readonly match: Parameters<typeof askForHint>[1];
  /** A new object asks the coach again. */
  readonly roll: Roll;
  readonly onFollow: (line: HintLine) => void;
  readonly onClose: () => void;
}

const SOURCES = { coach: browserCoach, store: browserStore };

/** The best move and those worth comparing, each with its reason. A tap on one sets it up. */
export function HintNote({ match, roll, onFollow, onClose }: HintNoteProps): ReactNode {
  const { value: hint, problem } = useAnswer(roll, (roll, signal) =>
    askForHint(SOURCES, match, roll, signal),
  );
  useBackToClose(onClose);
  useKeys({ Escape: onClose, h: hint && (() => onFollow(hint.best)) });
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // The opener can take the focus only once the tray is back.
    return () =>
      queueMicrotask(
        () =>
          opener instanceof HTMLElement &&
          document.activeElement === document.body &&
          opener.focus(),
      );
  }, []);
  const close = <IconButton icon="close" label="Close the hint" onClick={onClose} />;
  return (
    <CoachNote title="Hint" dice={roll.dice} marked={hint?.best.hold} action={close}>
      <p role="status" className={hint || problem ? "unseen" : undefined}>
        {hint ? describeHint(hint) : !problem && <Thinking>The coach is thinking…</Thinking>}
      </p>
      {problem && <Notice>{problem}</Notice>}
      {hint &&
        markedLines(hint).map((line) => (
          <MoveLine
            key={line.move}
            line={line}
            ref={line.isBest ? focus : undefined}
            onClick={() => onFollow(line)}
          />
        ))}
      {hint && <p>{hint.outlook} Tap a move to set it up.</p>}
    </CoachNote>
  );
}
