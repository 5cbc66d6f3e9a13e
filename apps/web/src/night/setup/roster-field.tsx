import {
  faultInList,
  MAX_ROSTER_SIZE,
  type Roster,
  rosterText,
} from "@rattlecup/client/games/night";
import { decodeText, messageOf } from "@rattlecup/client/text";
import { MAX_NIGHT_PLAYERS } from "@rattlecup/engine/night";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "../night.module.css";

interface RosterFieldProps {
  readonly label: string;
  readonly text: string;
  /** What `text` says. */
  readonly roster: Roster;
  /** How many people that is, in a sentence. */
  readonly summary: string;
  readonly onChange: (text: string) => void;
}

/** The names, typed, pasted or loaded from a file, with what was made of them. */
export function RosterField({
  label,
  text,
  roster,
  summary,
  onChange,
}: RosterFieldProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [fileProblem, setFileProblem] = useState<string>();
  const problem = fileProblem ?? roster.problem;

  const change = (next: string): void => {
    setFileProblem(undefined);
    onChange(next);
  };
  const load = async (file: File): Promise<void> => {
    const loaded = decodeText(new Uint8Array(await file.slice(0, MAX_ROSTER_SIZE).arrayBuffer()));
    const fault = faultInList(loaded, file.size);
    // A file that is no list at all leaves what was typed as it is.
    if (fault) setFileProblem(fault);
    else change(loaded);
  };

  return (
    <>
      <label className={styles.field}>
        {label}
        <textarea
          rows={6}
          value={text}
          spellCheck={false}
          autoCapitalize="words"
          placeholder="One name a line, or paste a list"
          onChange={(event) => change(event.target.value)}
        />
      </label>
      {problem && <Notice>{problem}</Notice>}
      {roster.readings?.map(({ label, names }) => (
        <Button key={label} onClick={() => change(rosterText(names))}>
          {label}: {names.slice(0, 2).join(", ")}…
        </Button>
      ))}
      <p role="status">
        {!roster.problem && <b>{summary}</b>}
        {rosterText(roster.names) !== text.trim() && (
          <span className={styles.soft}>
            {" "}
            {roster.names.slice(0, MAX_NIGHT_PLAYERS).join(" · ")}
          </span>
        )}
      </p>
      {roster.leftOut.length > 0 && (
        <p className={styles.soft}>Not taken as names: {roster.leftOut.slice(0, 5).join(" · ")}</p>
      )}
      <Button onClick={() => picker.current?.click()}>Load names from a file</Button>
      <input
        ref={picker}
        type="file"
        accept=".txt,.csv,.tsv,text/plain,text/csv"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file)
            load(file).catch((error) =>
              setFileProblem(`That file can't be read. ${messageOf(error)}`),
            );
          target.value = "";
        }}
      />
    </>
  );
}
