import { describeOwnDue, type PracticeView } from "@rattlecup/client/practice";
import { messageOf } from "@rattlecup/client/text";
import { parseName } from "@rattlecup/engine";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./practice.module.css";

interface PeopleDialogProps {
  readonly view: PracticeView;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** Chooses who practises, or adds someone. */
export function PeopleDialog({ view, onName, onClose }: PeopleDialogProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      onName(parseName(typed));
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <Dialog title="Who is practising?" onClose={onClose}>
      <div className={styles.people}>
        {view.people.map((person) => (
          <Button
            key={person.name}
            variant={person.name === view.name ? "primary" : undefined}
            aria-current={person.name === view.name}
            ignoresDoubleTap
            onClick={() => onName(person.name)}
          >
            <bdi>{person.name}</bdi> <small>{describeOwnDue(person)}</small>
          </Button>
        ))}
      </div>
      <form className={styles.add} onSubmit={add}>
        <NameField label="Someone else" value={typed} onChange={setTyped} />
        <Button type="submit" ignoresDoubleTap>
          Add
        </Button>
      </form>
      {fault && <Notice>{fault}</Notice>}
    </Dialog>
  );
}
