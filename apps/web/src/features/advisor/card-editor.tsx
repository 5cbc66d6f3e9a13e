import { count } from "@rattlecup/client/text";
import { extrasTitle } from "@rattlecup/client/variants";
import { type Boxes, type BoxId, scoringOf } from "@rattlecup/engine/yahtzee";
import { type CSSProperties, type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { cardOf, type Question } from "./address.ts";
import styles from "./card-editor.module.css";

/** A name of more characters than this needs the whole width of the card. */
const LONG_NAME = 18;

interface CardEditorProps {
  readonly question: Question;
  readonly onChange: (changes: Partial<Question>) => void;
}

/** The boxes, each open or filled with points that it can hold. */
export function CardEditor({ question, onChange }: CardEditorProps): ReactNode {
  const { boxes, extras, variant } = question;
  const scoring = scoringOf(variant);
  const { total } = scoring.totals(cardOf(question));
  const mostExtras = scoring.extraBonus(boxes) > 0 ? scoring.mostExtras(boxes) : 0;
  const hasLongName = variant.lower.some(({ name }) => name.length > LONG_NAME);
  // Clearing can be undone until the card is changed again.
  const [cleared, setCleared] = useState<{ before: Boxes<BoxId>; after: Boxes<BoxId> }>();
  const clear = (): void => {
    const after = {};
    setCleared({ before: boxes, after });
    onChange({ boxes: after });
  };
  return (
    <>
      <div className={styles.heading}>
        <h2>Your card</h2>
        <span>{count(total, "point")}</span>
        {cleared?.after === boxes ? (
          <Button
            variant="quiet"
            ignoresDoubleTap
            onClick={() => onChange({ boxes: cleared.before })}
          >
            Undo clear
          </Button>
        ) : (
          <Button
            variant="quiet"
            ignoresDoubleTap
            disabled={scoring.openBoxes(boxes).length === scoring.boxes.length}
            onClick={clear}
          >
            Clear
          </Button>
        )}
      </div>
      <div
        className={classes(styles.boxes, hasLongName && styles.oneColumn)}
        style={{ "--lower": variant.lower.length } as CSSProperties}
      >
        {scoring.boxes.map(({ id, name }) => (
          <BoxField
            key={id}
            name={name}
            possible={scoring.possiblePoints(id)}
            points={boxes[id]}
            onChange={(points) => onChange({ boxes: { ...boxes, [id]: points } })}
          />
        ))}
      </div>
      {mostExtras > 0 && (
        <label className={styles.box}>
          <span>
            {extrasTitle(variant)}, at {scoring.extraBonus(boxes)} each
          </span>
          <select
            value={Math.min(extras, mostExtras)}
            onChange={({ target }) => onChange({ extras: Number(target.value) })}
          >
            {[...Array(mostExtras + 1).keys()].map((number) => (
              <option key={number}>{number}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

interface BoxFieldProps {
  readonly name: string;
  readonly possible: readonly number[];
  readonly points: number | undefined;
  readonly onChange: (points: number | undefined) => void;
}

function BoxField({ name, possible, points, onChange }: BoxFieldProps): ReactNode {
  // An address can hold anything. It is shown, so that it can be put right.
  const isImpossible = points !== undefined && !possible.includes(points);
  return (
    <label className={styles.box}>
      <span>{name}</span>
      <select
        value={points ?? ""}
        aria-invalid={isImpossible}
        className={points === undefined ? undefined : styles.filled}
        onChange={({ target }) => onChange(target.value === "" ? undefined : Number(target.value))}
      >
        <option value="">open</option>
        {isImpossible && <option value={points}>{points}?</option>}
        {possible.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );
}
