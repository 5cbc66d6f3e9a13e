import { type Hint, type HintLine, hintOf } from "@rattlecup/client/coach";
import { type Answer, useAnswer } from "@rattlecup/client/react";
import { count } from "@rattlecup/client/text";
import { RattlecupError } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { browserCoach } from "../../platform/coach/browser-coach.ts";
import { MoveLine } from "../../play/coach/coach-note.tsx";
import { Thinking } from "../../play/coach/thinking.tsx";
import { Button } from "../../ui/button.tsx";
import { DiceRow } from "../../ui/die.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import { cardOf, type Question } from "./address.ts";
import layout from "./advisor.module.css";
import styles from "./best-moves.module.css";

/** The advice for some dice, or why there can be none. */
type Reply = (Hint & { readonly dice: readonly number[] }) | { readonly refusal: string };

async function ask(question: Question): Promise<Reply> {
  const { variant, dice, rollsLeft } = question;
  const position = { dice, rollsLeft, ...cardOf(question) };
  try {
    const options = await browserCoach.explain(position, variant);
    return { ...hintOf(options, { position, variant }), dice };
  } catch (error) {
    if (error instanceof RattlecupError) return { refusal: error.message };
    throw error;
  }
}

interface BestMovesProps {
  readonly question: Question;
  readonly onRetry: () => void;
}

/** The best move on the dice, the runners-up, and all the others on request. */
export function BestMoves({ question, onRetry }: BestMovesProps): ReactNode {
  // The last answer stays until the next comes, so that nothing blinks at each tap.
  const latest = useAnswer(question, ask);
  const [shown, setShown] = useState<Answer<Reply>>({});
  if (latest !== shown && (latest.value || latest.problem)) setShown(latest);

  const { value: reply, problem } = shown;
  const hint = reply && "best" in reply ? reply : undefined;
  return (
    <>
      <Paper className={layout.best} aria-label="Advice">
        {problem && (
          <Notice>
            {problem} <Button onClick={onRetry}>Try again</Button>
          </Notice>
        )}
        {reply && "refusal" in reply && <Notice>{reply.refusal}</Notice>}
        {!reply && !problem && (
          <p role="status">
            <Thinking>The coach is thinking…</Thinking>
          </p>
        )}
        {hint && (
          <div className={styles.best} role="status">
            <h2>
              <small>Best move</small> {hint.best.move}
            </h2>
            <span aria-hidden="true">
              <DiceRow faces={hint.dice} marked={hint.best.hold} />
            </span>
            <p>{hint.best.reason}</p>
          </div>
        )}
      </Paper>
      {hint && <OtherMoves hint={hint} />}
    </>
  );
}

function OtherMoves({ hint: { lines, others, outlook } }: { readonly hint: Hint }): ReactNode {
  const list = (lines: readonly HintLine[]): ReactNode => (
    <ul className={styles.moves}>
      {lines.map((line) => (
        <li key={line.move}>
          <MoveLine line={line} />
        </li>
      ))}
    </ul>
  );
  return (
    <Paper className={layout.moves} aria-label="Other moves">
      <p>{outlook}</p>
      {lines.length > 1 && list(lines.slice(1))}
      {others.length > 0 && (
        <details className={styles.others}>
          <summary>{count(others.length, "other move")}</summary>
          {list(others)}
        </details>
      )}
    </Paper>
  );
}
