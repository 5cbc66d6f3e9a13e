import { explainDecision, gradeOf, signed } from "@rattlecup/client/coach";
import { movesOf, rightKeep } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import type { Decision } from "@rattlecup/engine/solver";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import {
  CATEGORIES,
  CATEGORY_NAMES,
  type Card,
  cardTotals,
  type JokerRule,
  UPPER_BONUS_TARGET,
  UPPER_CATEGORIES,
} from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { browserCoach } from "../../../platform/coach/browser-coach.ts";
import { MoveLine } from "../../../play/coach/coach-note.tsx";
import { DiceRow } from "../../../ui/die.tsx";
import styles from "./review.module.css";

/** One decision: the dice, the move beside the best one with their reasons, and the card as it stood. */
export function DecisionView({
  decision,
  rules,
}: {
  decision: Decision<BoxId>;
  rules: JokerRule;
}): ReactNode {
  const reasons = useAnswer(decision, (decision) => explainDecision(browserCoach, decision, rules));
  return (
    <div className={styles.decision}>
      <div className={styles.moves}>
        <p>
          <DiceRow faces={decision.dice} marked={rightKeep(decision)} />
          <GradeTag decision={decision} />
        </p>
        {movesOf(decision, reasons).map((line) => (
          <MoveLine key={line.verdict} line={line} />
        ))}
      </div>
      <CardAsItStood card={decision.card} />
    </div>
  );
}

/** A decision's grade, and what it cost. */
export function GradeTag({ decision }: { decision: Decision<BoxId> }): ReactNode {
  const grade = gradeOf(decision);
  return (
    <b className={styles.tag} data-grade={grade}>
      {grade} {decision.lost > 0 && signed(-decision.lost)}
    </b>
  );
}

function CardAsItStood({ card }: { card: Card<BoxId> }): ReactNode {
  const { upper, total } = cardTotals(card);
  const rows = CATEGORIES.map((box): [string, string | number | undefined] => [
    CATEGORY_NAMES[box],
    card.boxes[box],
  ]);
  rows.splice(UPPER_CATEGORIES.length, 0, ["Upper", `${upper}/${UPPER_BONUS_TARGET}`]);
  return (
    <figure className={styles.card}>
      <figcaption>The card as it stood, with {total} in all</figcaption>
      <dl>
        {rows.map(([name, points]) => (
          <div key={name} data-open={points === undefined}>
            <dt>{name}</dt>
            <dd>{points ?? "open"}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
