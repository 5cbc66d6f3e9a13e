import { describeLoss, explainDecision, gradeOf } from "@rattlecup/client/coach";
import { movesOf, rightKeep } from "@rattlecup/client/games/yahtzee";
import { useAnswer } from "@rattlecup/client/react";
import type { Decision } from "@rattlecup/engine/solver";
import { type BoxId, type Card, scoringOf, type Variant } from "@rattlecup/engine/yahtzee";
import type { CSSProperties, ReactNode } from "react";
import { browserCoach } from "../../../platform/coach/browser-coach.ts";
import { MoveLine } from "../../../play/coach/coach-note.tsx";
import { DiceRow } from "../../../ui/die.tsx";
import styles from "./review.module.css";

/** One decision: the dice, the move beside the best one with their reasons, and the card as it stood. */
export function DecisionView({
  decision,
  variant,
}: {
  decision: Decision<BoxId>;
  variant: Variant;
}): ReactNode {
  const reasons = useAnswer(decision, (decision) =>
    explainDecision(browserCoach, decision, variant),
  );
  return (
    <div className={styles.decision}>
      <div className={styles.moves}>
        <p>
          <DiceRow faces={decision.dice} marked={rightKeep(decision)} />
          <GradeTag decision={decision} />
        </p>
        {movesOf(decision, variant, reasons).map((line) => (
          <MoveLine key={line.verdict} line={line} />
        ))}
      </div>
      <CardAsItStood card={decision.card} variant={variant} />
    </div>
  );
}

/** A decision's grade, and what it cost. */
export function GradeTag({ decision }: { decision: Decision<BoxId> }): ReactNode {
  const grade = gradeOf(decision);
  return (
    <b className={styles.tag} data-grade={grade}>
      {grade} {describeLoss(decision)}
    </b>
  );
}

function CardAsItStood({ card, variant }: { card: Card<BoxId>; variant: Variant }): ReactNode {
  const scoring = scoringOf(variant);
  const { upper, total } = scoring.totals(card);
  const rows = scoring.boxes.map(({ id, name }): [string, string, string | number | undefined] => [
    id,
    name,
    card.boxes[id],
  ]);
  const upperBoxes = rows.length - variant.lower.length;
  rows.splice(upperBoxes, 0, ["", "Upper", variant.bonus ? `${upper}/${variant.bonus.at}` : upper]);
  const height = { "--rows": Math.max(upperBoxes + 1, variant.lower.length) } as CSSProperties;
  return (
    <figure className={styles.card}>
      <figcaption>The card as it stood, with {total} in all</figcaption>
      <dl style={height}>
        {rows.map(([id, name, points]) => (
          <div key={id} data-open={points === undefined}>
            <dt>{name}</dt>
            <dd>{points ?? "open"}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
