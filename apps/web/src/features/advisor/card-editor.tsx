import { cardText } from "@rattlecup/client/coach";
import { count } from "@rattlecup/client/text";
import {
  type Boxes,
  type BoxId,
  CATEGORIES,
  CATEGORY_NAMES,
  cardTotals,
  possiblePoints,
} from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import styles from "./card-editor.module.css";

interface CardEditorProps {
  readonly boxes: Boxes<BoxId>;
  readonly onChange: (boxes: Boxes<BoxId>) => void;
}

/** The thirteen boxes, each open or filled with points that it can hold. */
export function CardEditor({ boxes, onChange }: CardEditorProps): ReactNode {
  const { total } = cardTotals({ boxes, yahtzeeBonus: 0 });
  // Clearing can be undone until the card is changed again.
  const [cleared, setCleared] = useState<{ before: Boxes<BoxId>; after: Boxes<BoxId> }>();
  const clear = (): void => {
    const after = {};
    setCleared({ before: boxes, after });
    onChange(after);
  };
  return (
    <>
      <div className={styles.heading}>
        <h2>Your card</h2>
        <span>{count(total, "point")}</span>
        {cleared?.after === boxes ? (
          <Button variant="quiet" ignoresDoubleTap onClick={() => onChange(cleared.before)}>
            Undo clear
          </Button>
        ) : (
          <Button
            variant="quiet"
            ignoresDoubleTap
            disabled={cardText(boxes) === ""}
            onClick={clear}
          >
            Clear
          </Button>
        )}
      </div>
      <div className={styles.boxes}>
        {CATEGORIES.map((category) => (
          <BoxField
            key={category}
            category={category}
            points={boxes[category]}
            onChange={(points) => onChange({ ...boxes, [category]: points })}
          />
        ))}
      </div>
    </>
  );
}

interface BoxFieldProps {
  readonly category: BoxId;
  readonly points: number | undefined;
  readonly onChange: (points: number | undefined) => void;
}

function BoxField({ category, points, onChange }: BoxFieldProps): ReactNode {
  const possible = possiblePoints(category);
  // An address can hold anything. It is shown, so that it can be put right.
  const isImpossible = points !== undefined && !possible.includes(points);
  return (
    <label className={styles.box}>
      <span>{CATEGORY_NAMES[category]}</span>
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
