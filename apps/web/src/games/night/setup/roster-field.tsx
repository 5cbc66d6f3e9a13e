import { MAX_ROSTER_SIZE, namesHere, textOfList } from "@rattlecup/client/games/night";
import { messageOf } from "@rattlecup/client/text";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import styles from "../night.module.css";
import { ColumnQuestion } from "./column-question.tsx";
import type { GroupForm, TypedList } from "./use-group.ts";

/** Takes names that are typed, pasted or loaded from a file. */
export function RosterField({ label, form }: { label: string; form: GroupForm }): ReactNode {
  const { list, roster, guests } = form;
  const picker = useRef<HTMLInputElement>(null);
  const [fileProblem, setFileProblem] = useState<string>();
  const problem = fileProblem ?? roster.problem;
  const listed = namesHere(roster.guests).length;

  const change = (next: TypedList): void => {
    setFileProblem(undefined);
    form.setList(next);
  };
  // A file that is no list at all leaves what was typed as it is.
  const load = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, MAX_ROSTER_SIZE + 1).arrayBuffer());
    change({ text: await textOfList(bytes), isWhole: true });
  };

  return (
    <>
      <label className={styles.field}>
        {label}
        <textarea
          rows={3}
          value={list.isTaken ? "" : list.text}
          spellCheck={false}
          autoCapitalize="words"
          placeholder="Type one name a line, or paste a list"
          onChange={({ target: { value } }) =>
            change({ text: value, isWhole: list.isWhole && !list.isTaken && value !== "" })
          }
        />
      </label>
      <Button onClick={() => picker.current?.click()}>Load names from a file</Button>
      <input
        ref={picker}
        type="file"
        accept=".txt,.csv,.tsv,.xlsx,text/plain,text/csv"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file)
            load(file).catch((error) => setFileProblem(`${file.name}: ${messageOf(error)}`));
          target.value = "";
        }}
      />
      {problem && <Notice>{problem}</Notice>}
      <ColumnQuestion
        isSettled={list.isTaken}
        roster={roster}
        onChoose={(column) => change({ ...list, column })}
      />
      {listed > 1 && !list.isTaken && namesHere(guests).length > listed && (
        <Button ignoresDoubleTap onClick={() => change({ ...list, isWhole: true })}>
          Only these {listed} are coming
        </Button>
      )}
    </>
  );
}
