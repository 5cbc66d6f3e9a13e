import type { Difference, Restored } from "@rattlecup/client/backup";
import { describeRestored, summarizeProblems } from "@rattlecup/client/backup";
import { type ReactNode, useState } from "react";
import { Choice } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "./history.module.css";

const SIDES = [
  { value: "here", label: "Keep mine" },
  { value: "inFile", label: "Use the file's" },
] as const;

/** What a backup brought in, with a choice for each setting that it has another way. */
export function RestoredReport({ restored }: { restored: Restored }): ReactNode {
  const { differences, problems } = restored;
  return (
    <>
      <Notice>
        {describeRestored(restored)}
        <Problems problems={problems} />
      </Notice>
      {differences.length > 0 && (
        <Paper>
          <h2>The file's settings differ</h2>
          {differences.map((difference) => (
            <Chooser key={difference.title} {...difference} />
          ))}
        </Paper>
      )}
    </>
  );
}

/** The first few things that went wrong. */
export function Problems({ problems }: { problems: readonly string[] }): ReactNode {
  return summarizeProblems(problems).map((problem) => (
    <p key={problem} className={styles.problem}>
      {problem}
    </p>
  ));
}

function Chooser({ title, here, inFile, choose }: Difference): ReactNode {
  const [side, setSide] = useState<"here" | "inFile">("here");
  const [hasFailed, setHasFailed] = useState(false);
  const change = (next: typeof side): void => {
    const isStored = choose(next);
    if (isStored) setSide(next);
    setHasFailed(!isStored);
  };
  const legend = title.charAt(0).toUpperCase() + title.slice(1);
  return (
    <div>
      <Choice legend={legend} options={SIDES} value={side} onChange={change} />
      <div className={styles.sides}>
        <p>{here}</p>
        <p>{inFile}</p>
      </div>
      {hasFailed && <Notice>This browser's storage is full or blocked.</Notice>}
    </div>
  );
}
