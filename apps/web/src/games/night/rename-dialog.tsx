import { type ReactNode, useState } from "react";
import { FormDialog } from "../../play/form-dialog.tsx";
import { NameField } from "../../ui/name-field.tsx";
import styles from "./night.module.css";

interface RenameDialogProps {
  readonly name: string;
  /** Says why not, if the name is refused. */
  readonly onRename: (name: string) => { readonly message: string } | undefined;
  readonly onClose: () => void;
}

/** Corrects one person's name. */
export function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactNode {
  const [typed, setTyped] = useState(name);
  const save = (): void => {
    const refusal = typed.trim() === name ? undefined : onRename(typed.trim());
    if (refusal) throw new Error(refusal.message);
  };
  return (
    <FormDialog title="Correct a name" action="Save" onSubmit={save} onClose={onClose}>
      <NameField label="Name" className={styles.field} value={typed} onChange={setTyped} />
      <p>The seat and the results stay with this person.</p>
    </FormDialog>
  );
}
