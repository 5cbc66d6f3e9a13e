import type { Verdict } from "@rattlecup/client/practice";
import type { ReactNode } from "react";
import { CoachNote, MoveLine } from "../../play/coach/coach-note.tsx";
import { Button } from "../../ui/button.tsx";
import { focus } from "../../ui/focus.ts";

interface VerdictNoteProps {
  readonly verdict: Verdict;
  readonly dice: readonly number[];
  readonly onNext: () => void;
}

/** How good an answer was, and why. */
export function VerdictNote({ verdict, dice, onNext }: VerdictNoteProps): ReactNode {
  const { headline, chosen, better, history } = verdict;
  return (
    <CoachNote title={headline} dice={dice} marked={(better ?? chosen).hold}>
      <MoveLine line={{ ...chosen, move: `You: ${chosen.move}` }} isBest={!better} />
      {better && <MoveLine line={better} isBest />}
      <p role="alert">
        <span className="unseen">{headline} </span>
        {history}
      </p>
      <Button variant="primary" ref={focus} onClick={onNext}>
        Next position
      </Button>
    </CoachNote>
  );
}
