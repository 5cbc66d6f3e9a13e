import {
  decisionsIn,
  describeDecision,
  describeGrades,
  gradeCounts,
  ORDERS,
  type Order,
} from "@rattlecup/client/coach";
import type { Decision, PlayerReview } from "@rattlecup/engine/solver";
import type { BoxId, VariantGame } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useRef, useState } from "react";
import { useKeys } from "../../../play/use-keys.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { DecisionView, GradeTag } from "./decision-view.tsx";
import { PlayOnButton } from "./play-on-button.tsx";
import styles from "./review.module.css";

const ORDER_OPTIONS = Object.entries(ORDERS).map(([value, label]) => ({
  value: value as Order,
  label,
}));

/** Steps through a player's decisions, by cost or as played, and lists them all. */
export function Decisions({
  player,
  game,
}: {
  player: PlayerReview<BoxId>;
  game: VariantGame;
}): ReactNode {
  const { variant } = game.state;
  const [{ order, index }, setPlace] = useState<{ order: Order; index: number }>({
    order: "cost",
    index: 0,
  });
  const stepper = useRef<HTMLDivElement>(null);
  const decisions = decisionsIn(order, player);
  const decision = decisions[index];
  const step = (by: number): void =>
    setPlace({ order, index: (index + by + decisions.length) % decisions.length });
  const jumpTo = (wanted: Decision<BoxId>): void => {
    setPlace({ order, index: decisions.indexOf(wanted) });
    stepper.current?.scrollIntoView();
  };
  useKeys({ ArrowLeft: () => step(-1), ArrowRight: () => step(1) });
  if (!decision) return null;
  return (
    <Paper aria-label="Decisions">
      <h2>Decisions</h2>
      <ul className={styles.grades}>
        {gradeCounts(player).map(({ grade, count }) => (
          <li key={grade}>
            <b>{count}</b> {grade}
          </li>
        ))}
      </ul>
      <Choice
        legend="Order"
        options={ORDER_OPTIONS}
        value={order}
        onChange={(order) => setPlace({ order, index: 0 })}
      />
      <div ref={stepper} className={styles.stepper}>
        <IconButton
          variant="plain"
          icon="back"
          label="Previous decision"
          onClick={() => step(-1)}
        />
        <h3 aria-live="polite">
          {describeDecision(decision, variant).when}{" "}
          <small>{`${index + 1} of ${decisions.length}`}</small>
        </h3>
        <IconButton variant="plain" icon="next" label="Next decision" onClick={() => step(1)} />
      </div>
      <DecisionView decision={decision} variant={variant} />
      <PlayOnButton game={game} entry={decision.entry} />
      <details className={styles.all}>
        <summary>All {decisions.length} decisions</summary>
        <ol>
          {decisions.map((one) => {
            const { when, played } = describeDecision(one, variant);
            return (
              <li key={when}>
                <button type="button" aria-current={one === decision} onClick={() => jumpTo(one)}>
                  <span>
                    <small>{when}</small> {played}
                  </span>{" "}
                  <GradeTag decision={one} />
                </button>
              </li>
            );
          })}
        </ol>
      </details>
      <GradesHelp />
    </Paper>
  );
}

function GradesHelp(): ReactNode {
  const { scales, grades } = describeGrades();
  return (
    <details className={styles.help}>
      <summary>How moves are graded</summary>
      <p>{scales}</p>
      <ul>
        {grades.map(([name, meaning]) => (
          <li key={name}>
            <b>{name}.</b> {meaning}.
          </li>
        ))}
      </ul>
    </details>
  );
}
