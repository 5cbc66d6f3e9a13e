"use client";

import type { ReactNode } from "react";
import { Choice } from "../ui/choice.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { Paper } from "../ui/paper.tsx";
import { RulesChoice } from "../yahtzee/rules-choice.tsx";
import { ROLLS_LEFT } from "./address.ts";
import styles from "./advisor.module.css";
import { BestMoves } from "./best-moves.tsx";
import { CardEditor } from "./card-editor.tsx";
import { DiceEditor } from "./dice-editor.tsx";
import { useQuestion } from "./use-question.ts";

const ROLLS_OPTIONS = ROLLS_LEFT.map((value) => ({ value, label: String(value) }));

/** Set up any position and see the best move. The address follows, so that it can be shared. */
export function Advisor(): ReactNode {
  const [question, change] = useQuestion();
  return (
    <PageFrame title="Advisor" lead="Tap in your dice to see the best move." isWide>
      {question && (
        <div className={styles.layout}>
          <section className={styles.roll} aria-label="Your roll">
            <DiceEditor dice={question.dice} onChange={(dice) => change({ dice })} />
            <Choice
              legend="Rolls left"
              options={ROLLS_OPTIONS}
              value={question.rollsLeft}
              onChange={(rollsLeft) => change({ rollsLeft })}
            />
          </section>
          <Paper className={styles.moves} aria-label="Advice">
            <BestMoves question={question} onRetry={() => change({})} />
          </Paper>
          <Paper className={styles.card} aria-label="Your card">
            <CardEditor boxes={question.boxes} onChange={(boxes) => change({ boxes })} />
            <RulesChoice rules={question.rules} onChange={(rules) => change({ rules })} />
          </Paper>
        </div>
      )}
    </PageFrame>
  );
}
