import { messageOf } from "@rattlecup/client/text";
import { checkDraft, type Draft, ruleFields, saveVariant } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { type ReactNode, type SubmitEvent, useEffect, useMemo, useState } from "react";
import { settings } from "../../platform/storage/settings.ts";
import { useBackToClose } from "../../ui/back.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { PAPER, Paper } from "../../ui/paper.tsx";
import { BoxDialog } from "./box-dialog.tsx";
import { CardView } from "./card-view.tsx";
import styles from "./editor.module.css";
import { Fields } from "./fields.tsx";
import { LowerBoxes } from "./lower-boxes.tsx";
import { Par } from "./par.tsx";
import type { Edit } from "./stored-edit.ts";

interface EditorProps {
  readonly edit: Edit;
  readonly onChange: (edit: Edit) => void;
  readonly onDiscard: () => void;
  readonly onSaved: (variant: Variant) => void;
}

/** A card's rules and boxes in plain words, with what perfect play would average always in view. */
export function Editor({ edit, onChange, onDiscard, onSaved }: EditorProps): ReactNode {
  const { draft, replacing, isChanged } = edit;
  const checked = useMemo(() => checkDraft(draft), [draft]);
  const [refused, setRefused] = useState<{ draft: Draft; sentence: string }>();
  const [openBox, setOpenBox] = useState<number>();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const change = (draft: Draft): void => onChange({ ...edit, draft, isChanged: true });
  const leave = (): void => onChange({ ...edit, isOpen: false });
  useBackToClose(leave);
  useEffect(() => {
    scrollTo(0, 0);
    return () => scrollTo(0, 0);
  }, []);

  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    // Checking gives boxes new ids, and an untouched card must stay the one that its games have.
    const variant = replacing && !isChanged ? replacing : checked.variant;
    if (!variant) return;
    try {
      saveVariant(settings, variant, replacing);
      onSaved(variant);
    } catch (error) {
      setRefused({ draft, sentence: messageOf(error) });
    }
  };

  const back = (
    <Button variant="quiet" onClick={leave}>
      All cards
    </Button>
  );
  return (
    <PageFrame title={replacing ? "Edit your card" : "New card"} actions={back}>
      <form className={styles.editor} onSubmit={save}>
        <Paper aria-label="Rules">
          <Fields fields={ruleFields(draft)} onChange={change} />
        </Paper>
        <LowerBoxes draft={draft} onChange={change} onOpen={setOpenBox} />
        <div className={classes(PAPER, styles.bar)}>
          {refused?.draft === draft && (
            <Notice>
              {refused.sentence}{" "}
              <Button onClick={() => setIsPreviewing(true)}>Play or share it unsaved</Button>
            </Notice>
          )}
          <p role="status">
            <Par {...checked} />
          </p>
          <Button type="submit" variant="primary" aria-disabled={!checked.variant}>
            Save
          </Button>
        </div>
      </form>
      <Button className={styles.discard} onClick={onDiscard}>
        Discard the changes
      </Button>
      {isPreviewing && checked.variant && (
        <Dialog title={checked.variant.name} onClose={() => setIsPreviewing(false)}>
          <CardView variant={checked.variant} />
        </Dialog>
      )}
      {openBox !== undefined && (
        <BoxDialog
          {...{ draft, checked }}
          index={openBox}
          onChange={change}
          onClose={() => setOpenBox(undefined)}
        />
      )}
    </PageFrame>
  );
}
