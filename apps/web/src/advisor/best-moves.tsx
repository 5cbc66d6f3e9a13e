import { type Hint, type HintLine, hintOf, PERFECT_MEANS } from "@rattlecup/client/coach";
import { type Answer, useAnswer } from "@rattlecup/client/react";
import { count } from "@rattlecup/client/text";
import { RattlecupError } from "@rattlecup/engine";
import { type ReactNode, useState } from "react";
import { browserCoach } from "../coach/browser-coach.ts";
import { Button } from "../ui/button.tsx";
import { DiceRow } from "../ui/die.tsx";
import { Notice } from "../ui/notice.tsx";
import type { Question } from "./address.ts";
import styles from "./best-moves.module.css";

const RUNNERS_UP = 3;

/** The advice for some dice, or why there can be none. */
type Reply = (Hint & { readonly dice: readonly number[] }) | { readonly refusal: string };

async function ask({ rules, unread, ...position }: Question): Promise<Reply> {
  if (unread) return { refusal: `This link can't be read. ${unread}` };
  try {
    const options = await browserCoach.advise(position, rules);
    return { ...hintOf(options, options.length), dice: position.dice };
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
  if (problem) {
    return (
      <>
        <Notice>{problem}</Notice>
        <Button onClick={onRetry}>Try again</Button>
      </>
    );
  }
  if (!reply) return <p role="status">The coach is thinking…</p>;
  if ("refusal" in reply) return <Notice>{reply.refusal}</Notice>;

  const { best, runnersUp, outlook, dice } = reply;
  const others = runnersUp.slice(RUNNERS_UP);
  return (
    <>
      <div className={styles.best} role="status">
        <h2>
          <small>Best move</small> {best.move}
        </h2>
        <span aria-hidden="true">
          <DiceRow faces={dice} marked={best.hold} />
        </span>
        <p>{outlook}</p>
      </div>
      {runnersUp.length > 0 && <Moves lines={runnersUp.slice(0, RUNNERS_UP)} />}
      {others.length > 0 && (
        <details className={styles.others}>
          <summary>{count(others.length, "other move")}</summary>
          <Moves lines={others} />
        </details>
      )}
      <p className={styles.note}>Costs are averages. {PERFECT_MEANS}</p>
    </>
  );
}

function Moves({ lines }: { readonly lines: readonly HintLine[] }): ReactNode {
  return (
    <ul className={styles.moves}>
      {lines.map(({ move, verdict }) => (
        <li key={move}>
          <b>{move}</b> <span>{verdict}</span>
        </li>
      ))}
    </ul>
  );
}
