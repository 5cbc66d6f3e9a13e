import {
  boxFields,
  type CheckedDraft,
  type Draft,
  exampleFor,
  withBox,
} from "@rattlecup/client/variants";
import type { ReactNode } from "react";
import { FormDialog } from "../../play/form-dialog.tsx";
import { DiceRow } from "../../ui/die.tsx";
import styles from "./editor.module.css";
import { Fields } from "./fields.tsx";

interface BoxDialogProps {
  readonly draft: Draft;
  readonly checked: CheckedDraft;
  readonly index: number;
  readonly onChange: (draft: Draft) => void;
  readonly onClose: () => void;
}

/** One lower box, with a roll that the engine scores in it. Each change goes into the draft at once. */
export function BoxDialog({ draft, checked, index, onChange, onClose }: BoxDialogProps): ReactNode {
  const box = draft.lower[index];
  if (!box) return null;
  const { variant, problem } = checked;
  const valid = variant?.lower[index];
  const example = variant && valid && exampleFor(variant, valid.id);
  return (
    <FormDialog title="Lower box" action="Done" onSubmit={onClose} onClose={onClose}>
      <div className={styles.example} role="status">
        {example ? (
          <>
            <DiceRow faces={example.dice} />
            <b>scores {example.points}</b>
          </>
        ) : (
          problem
        )}
      </div>
      <Fields fields={boxFields(box)} onChange={(box) => onChange(withBox(draft, index, box))} />
    </FormDialog>
  );
}
