"use client";

import { quoted } from "@rattlecup/client/text";
import { draftFrom, placeAmong } from "@rattlecup/client/variants";
import { VARIANTS, type Variant } from "@rattlecup/engine/yahtzee";
import { type ReactNode, useRef, useState } from "react";
import { KeepCard } from "../../games/yahtzee/cards/keep-card.tsx";
import { Button, ButtonRow, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { CardList } from "./card-list.tsx";
import { CardView } from "./card-view.tsx";
import { Editor } from "./editor.tsx";
import styles from "./house-rules.module.css";
import type { Edit } from "./stored-edit.ts";
import { useHouseRules } from "./use-house-rules.ts";
import { useReceived } from "./use-received.ts";

const BUILT_IN = Object.values(VARIANTS);

/** The built-in and remembered cards, a card that was shared, and the editor. */
export function HouseRulesPage(): ReactNode {
  const { own, edit, reports, setEdit, discardEdit, forget, refresh } = useHouseRules();
  const received = useReceived();
  const [shown, setShown] = useState<Variant>();
  const [isChoosingStart, setIsChoosingStart] = useState(false);
  /** An edit that must wait until the player has said what becomes of the unfinished one. */
  const [waiting, setWaiting] = useState<Edit>();
  const fileInput = useRef<HTMLInputElement>(null);

  const open = (next: Edit): void => {
    setShown(undefined);
    setIsChoosingStart(false);
    setWaiting(undefined);
    if (received.variant || received.problem) received.dismiss();
    setEdit({ ...next, isOpen: true });
  };
  const begin = (draft: Variant, replacing?: Variant): void => {
    const next = { draft, replacing, isOpen: true, isChanged: false };
    if (edit?.isChanged) setWaiting(next);
    else open(next);
  };
  const copy = (variant: Variant): ReactNode => (
    <Button onClick={() => begin(draftFrom(variant))}>Change a copy</Button>
  );

  if (edit?.isOpen && !received.variant && !received.problem) {
    const showSaved = (variant: Variant): void => {
      setEdit(undefined);
      refresh();
      setShown(variant);
    };
    return <Editor edit={edit} onChange={setEdit} onDiscard={discardEdit} onSaved={showSaved} />;
  }

  const isOwn = shown && placeAmong(own ?? [], shown) >= 0;
  return (
    <PageFrame title="House rules" lead="Play any score card. The coach solves each one exactly.">
      {received.problem && <Notice>{received.problem}</Notice>}
      {received.variant && (
        <Paper aria-label="Shared card">
          <div className={styles.heading}>
            <h2>
              <small>Shared with you</small> <bdi>{received.variant.name}</bdi>
            </h2>
            <IconButton icon="close" label="Close the shared card" onClick={received.dismiss} />
          </div>
          <CardView variant={received.variant}>
            <KeepCard variant={received.variant} onKept={refresh} />
            {copy(received.variant)}
          </CardView>
        </Paper>
      )}
      {own && (
        <>
          {reports.map(({ key, sentence, undo }) => (
            <Notice key={key}>
              <p className={styles.report}>
                <span>{sentence}</span> {undo && <Button onClick={undo}>Undo</Button>}
              </p>
            </Notice>
          ))}
          <Paper>
            <h2>Your own cards</h2>
            {own.length === 0 && !edit?.isChanged && (
              <p className={styles.soft}>
                Four rolls? Two pairs? A bigger bonus? Start from any card, and change what your
                family does differently.
              </p>
            )}
            <CardList variants={own} onShow={setShown} />
            {edit?.isChanged && (
              <Button variant="primary" onClick={() => open(edit)}>
                Carry on with {quoted(edit.draft.name)}
              </Button>
            )}
            <ButtonRow>
              <Button
                variant={edit?.isChanged ? "plain" : "primary"}
                onClick={() => setIsChoosingStart(true)}
              >
                <Icon name="plus" /> New card
              </Button>
              <Button onClick={() => fileInput.current?.click()}>Open a file</Button>
            </ButtonRow>
            <input
              ref={fileInput}
              type="file"
              hidden
              onChange={async ({ target }) => {
                if (target.files?.[0]) await received.openFile(target.files[0]);
                // Otherwise choosing the same file again would do nothing.
                target.value = "";
              }}
            />
          </Paper>
          <Paper>
            <h2>Well-known cards</h2>
            <CardList variants={BUILT_IN} onShow={setShown} />
          </Paper>
        </>
      )}
      {shown && (
        <Dialog title={shown.name} onClose={() => setShown(undefined)}>
          <CardView variant={shown}>
            {isOwn && <Button onClick={() => begin(shown, shown)}>Edit</Button>}
            {copy(shown)}
            {isOwn && (
              <Button
                onClick={() => {
                  forget(shown);
                  setShown(undefined);
                  // Undo is at the top, and closing the dialog would lead back to the card's row.
                  requestAnimationFrame(() => scrollTo(0, 0));
                }}
              >
                Delete
              </Button>
            )}
          </CardView>
        </Dialog>
      )}
      {isChoosingStart && (
        <Dialog title="Start from which card?" onClose={() => setIsChoosingStart(false)}>
          <CardList
            variants={[...BUILT_IN, ...(own ?? [])]}
            isChoice
            onShow={(variant) => begin(draftFrom(variant))}
          />
        </Dialog>
      )}
      {waiting && edit && (
        <Dialog title="You have an unfinished card" onClose={() => setWaiting(undefined)}>
          <p>Your changes to {quoted(edit.draft.name)} are not saved yet.</p>
          <ButtonRow>
            <Button variant="primary" onClick={() => open(edit)}>
              Carry on with it
            </Button>
            <Button onClick={() => open(waiting)}>Discard it</Button>
          </ButtonRow>
        </Dialog>
      )}
    </PageFrame>
  );
}
