import { quoted } from "@rattlecup/client/text";
import {
  canAddBox,
  type Draft,
  describeBox,
  withBox,
  withBoxMoved,
  withNewBox,
} from "@rattlecup/client/variants";
import { type LowerBox, VARIANT_LIMITS } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { focus } from "../../ui/focus.ts";
import { Icon } from "../../ui/icon.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "./house-rules.module.css";
import { RowButton } from "./row-button.tsx";

interface LowerBoxesProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onOpen: (index: number) => void;
}

/** A draft's lower boxes, to open, move, remove and add to. Undo takes a removed box's place. */
export function LowerBoxes({ draft, onChange, onOpen }: LowerBoxesProps): ReactNode {
  const { lower } = draft;
  const [removed, setRemoved] = useState<{
    index: number;
    box: LowerBox;
    before: Draft["lower"];
    after: Draft["lower"];
  }>();
  const remove = (box: LowerBox, index: number): void => {
    const next = withBox(draft, index, undefined);
    setRemoved({ index, box, before: lower, after: next.lower });
    onChange(next);
  };
  const add = (): void => {
    onChange(withNewBox(draft));
    onOpen(lower.length);
  };

  const rows = lower.map((box, index) => (
    <li key={index}>
      <RowButton name={box.name} note={describeBox(box)} onPress={() => onOpen(index)} />
      {index > 0 && (
        <IconButton
          ignoresDoubleTap
          icon="up"
          label={`Move ${box.name} up`}
          onClick={() => onChange(withBoxMoved(draft, index, index - 1))}
        />
      )}
      <IconButton
        ignoresDoubleTap
        icon="trash"
        label={`Remove ${box.name}`}
        onClick={() => remove(box, index)}
      />
    </li>
  ));
  if (removed?.after === lower) {
    const undo = (): void => onChange({ ...draft, lower: removed.before });
    rows.splice(
      removed.index,
      0,
      <li key={`removed ${lower.length}`} className={styles.removed}>
        <Button ref={focus} onClick={undo}>
          Undo
        </Button>
        <span>Removed {quoted(removed.box.name)}.</span>
      </li>,
    );
  }
  return (
    <Paper>
      <h2>Lower boxes</h2>
      <p className={styles.soft}>
        Tap a box to change it. Every card has Ones to Sixes above them.
      </p>
      <ul className={styles.rows}>{rows}</ul>
      {canAddBox(draft) ? (
        <Button ignoresDoubleTap onClick={add}>
          <Icon name="plus" /> Add a box
        </Button>
      ) : (
        <p className={styles.soft}>A card has room for {VARIANT_LIMITS.lowerBoxes} lower boxes.</p>
      )}
    </Paper>
  );
}
