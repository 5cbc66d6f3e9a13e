"use client";

import { rollsLeftIn } from "@rattlecup/client/games/yahtzee";
import { standardRulesOf, variantKey } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { CardChoice } from "../../games/yahtzee/cards/card-choice.tsx";
import { CardDetails } from "../../games/yahtzee/cards/card-details.tsx";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { ShareDialog } from "../../ui/share-dialog.tsx";
import { addressOf, onCard } from "./address.ts";
import styles from "./advisor.module.css";
import { BestMoves } from "./best-moves.tsx";
import { CardEditor } from "./card-editor.tsx";
import { DiceEditor } from "./dice-editor.tsx";
import { TargetField } from "./target-field.tsx";
import { useQuestion } from "./use-question.ts";

/** Set up any position and see the best move. The address follows, so that it can be shared. */
export function Advisor(): ReactNode {
  const [question, change] = useQuestion();
  const [isSharing, setSharing] = useState(false);
  const share = <Button onClick={() => setSharing(true)}>Share</Button>;
  return (
    <PageFrame title="Advisor" lead="Tap in your dice to see the best move." actions={share} isWide>
      {question?.unread && (
        <Notice>
          Part of this link couldn't be read, and was left out. {question.unread}{" "}
          <Button onClick={() => change({ unread: undefined })}>Dismiss</Button>
        </Notice>
      )}
      {question && isSharing && (
        <ShareDialog
          subject="position"
          text={`${location.origin}${location.pathname}${addressOf(question)}`}
          note="The link opens these dice, this card and any target."
          onClose={() => setSharing(false)}
        />
      )}
      {question && (
        <div className={styles.layout}>
          <section className={styles.roll} aria-label="Your roll">
            <DiceEditor dice={question.dice} onChange={(dice) => change({ dice })} />
            <Choice
              legend="Rolls left"
              options={rollsLeftIn(question.variant).map((value) => ({
                value,
                label: String(value),
              }))}
              value={question.rollsLeft}
              onChange={(rollsLeft) => change({ rollsLeft })}
            />
          </section>
          <BestMoves
            key={variantKey(question.variant)}
            question={question}
            onRetry={() => change({})}
          />
          <Paper className={styles.card} aria-label="Your card">
            <CardEditor question={question} onChange={change} />
            <TargetField target={question.target} onChange={(target) => change({ target })} />
            <CardChoice
              variant={question.variant}
              onChange={(variant) => change(onCard(question, variant))}
            />
            {!standardRulesOf(question.variant) && <CardDetails variant={question.variant} />}
          </Paper>
        </div>
      )}
    </PageFrame>
  );
}
