import { type Hint, type HintLine, hintFor } from "@rattlecup/client/coach";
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

/** The advice for some dice. `unmet` says why it is for the average and not for the target. */
interface Advice extends Hint {
  readonly dice: readonly number[];
  readonly unmet?: string;
}

type Reply = Advice | { readonly refusal: string };

async function ask(question: Question, signal: AbortSignal): Promise<Reply> {
  const { variant, dice, rollsLeft, target } = question;
  const context = { position: { dice, rollsLeft, ...cardOf(question) }, variant };
  let usual: Advice | undefined;
  try {
    usual = { ...(await hintFor(browserCoach, context)), dice };
    // A target can take seconds, so one that has been typed over is not worked out.
    if (target === undefined || signal.aborted) return usual;
    return { ...(await hintFor(browserCoach, context, { target })), dice };
  } catch (error) {
    if (!(error instanceof RattlecupError)) throw error;
    return usual ? { ...usual, unmet: error.message } : { refusal: error.message };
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
              <small>Best move{hint.isForGoal && `: ${hint.best.verdict}`}</small> {hint.best.move}
            </h2>
            <span aria-hidden="true">
              <DiceRow faces={hint.dice} marked={hint.best.hold} />
            </span>
            <p>{hint.best.reason}</p>
            {hint.unmet && (
              <p>
                <b>This move ignores your target.</b> {hint.unmet}
              </p>
            )}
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
