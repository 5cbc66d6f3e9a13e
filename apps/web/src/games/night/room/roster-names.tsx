import { lobbyListOf } from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, useState } from "react";
import { settings } from "../../../platform/storage/settings.ts";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { Button } from "../../../ui/button.tsx";
import { NameField } from "../../../ui/name-field.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Paper } from "../../../ui/paper.tsx";
import styles from "../hosting/people.module.css";
import night from "../night.module.css";
import { RenameButton } from "../rename-button.tsx";

/** The roster of a night that has not started, where its host adds, removes and renames people. */
export function RosterNames({ client, view: { room, isLate } }: RoomProps): ReactNode {
  const list = lobbyListOf(client, room, settings);
  const [typed, setTyped] = useState("");
  /** A sentence to show under one person's row or, without a name, under the field. */
  const [problem, setProblem] = useState<{ name?: string; message?: string }>();

  const attempt = async (change: () => Promise<boolean>, name?: string): Promise<boolean> => {
    setProblem(undefined);
    try {
      if (await change()) return true;
      setProblem({ name, message: "The list was not changed. Try again." });
    } catch (error) {
      setProblem({ name, message: messageOf(error) });
    }
    return false;
  };
  const addTyped = async (): Promise<void> => {
    // The field is free for the next name at once, and gets this one back if it was not added.
    setTyped("");
    if (!(await attempt(() => list.add(typed)))) setTyped((next) => next || typed);
  };
  const problemAt = (name?: string): ReactNode =>
    problem && problem.name === name && <Notice>{problem.message}</Notice>;

  return (
    <Paper>
      <h2>The guest list</h2>
      <form
        className={styles.row}
        onSubmit={(event) => {
          event.preventDefault();
          void addTyped();
        }}
      >
        <NameField label="Add a person" className={night.field} value={typed} onChange={setTyped} />
        <Button type="submit" ignoresDoubleTap>
          Add
        </Button>
      </form>
      {problemAt()}
      <ul className={styles.list} aria-label="The guest list">
        {list.people.map(({ name, isComing }) => (
          <li key={name}>
            {isComing ? <b>{name}</b> : <span className={night.soft}>{name} is not coming</span>}
            {isComing && (
              <RenameButton name={name} onRename={(next) => void list.rename(name, next)} />
            )}
            <Button
              ignoresDoubleTap
              aria-label={isComing ? `Remove ${name} from the list` : `Add ${name} to the list`}
              onClick={() => attempt(() => (isComing ? list.remove : list.add)(name), name)}
            >
              {isComing ? "Remove" : "Add"}
            </Button>
            {problemAt(name)}
          </li>
        ))}
      </ul>
      {isLate && <p role="status">Your change is on its way…</p>}
    </Paper>
  );
}
