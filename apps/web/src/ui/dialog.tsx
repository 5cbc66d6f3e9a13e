"use client";

import { type ReactNode, useEffect, useId, useRef } from "react";
import { useBackToClose } from "./back.ts";
import { IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import styles from "./dialog.module.css";
import { PAPER } from "./paper.tsx";
import { useOutsideTap } from "./use-outside-tap.ts";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal sheet of paper, open for as long as it is rendered. It rises from a phone's foot. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackToClose(onClose);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={classes(PAPER, styles.dialog)}
      aria-labelledby={titleId}
      // React passes on the closing of a dialog within this one too.
      onClose={({ target }) => target === dialog.current && onClose()}
      {...useOutsideTap(onClose)}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
