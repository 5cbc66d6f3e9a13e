import {
  describeReply,
  MAX_ROSTER_SIZE,
  type NewList,
  remarksOn,
  textOfList,
  withReply,
} from "@rattlecup/client/games/night";
import { count, messageOf } from "@rattlecup/client/text";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import night from "../night.module.css";
import styles from "./list-question.module.css";
import { ListQuestion, showQuestion } from "./list-question.tsx";
import type { GroupForm } from "./use-group.ts";

/** Not even a keyboard that completes words adds so many characters at once. */
const PASTED_LENGTH = 30;

/** Takes names that are typed, pasted or loaded from a file, and asks what they leave unclear. */
export function RosterField({ label, form }: { label: string; form: GroupForm }): ReactNode {
  // What was said of a list stays when a row is changed, so that no row moves under the finger.
  const { list, taken } = form;
  const reading = taken ?? form.reading;
  const picker = useRef<HTMLInputElement>(null);
  const [fileProblem, setFileProblem] = useState<string>();
  const [reopened, setReopened] = useState<string>();
  /** Counts the lists that have come whole, so that each is asked about afresh. */
  const [arrivals, setArrivals] = useState(0);
  const problem = fileProblem ?? reading.problem;
  const question = reading.questions.find(({ id }) => id === reopened) ?? reading.open;
  const settled = question ? [] : reading.questions;
  const others = count(reading.missing, "other");

  const change = (next: NewList): void => {
    setFileProblem(undefined);
    setReopened(undefined);
    form.setList(next);
  };
  const arrive = (next: NewList): void => {
    flushSync(() => {
      change(next);
      setArrivals(arrivals + 1);
    });
    showQuestion();
  };
  // A file that is no list at all leaves what was typed as it is.
  const load = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, MAX_ROSTER_SIZE + 1).arrayBuffer());
    arrive({ ...(await textOfList(bytes)), isWhole: true });
  };
  // The replies hold while a list is being edited, but not for another list in its place.
  const type = (text: string): void => {
    const [removed, added] = changeBetween(list.text, text);
    if (added > PASTED_LENGTH) arrive({ text });
    else change(removed < list.text.length ? { ...list, text } : { text });
  };

  return (
    <>
      <label className={night.field}>
        {label}
        <textarea
          rows={3}
          value={list.text}
          spellCheck={false}
          autoCapitalize="words"
          placeholder="Type one name a line, or paste a list"
          onChange={({ target }) => type(target.value)}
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
      {question && (
        <ListQuestion
          key={`${arrivals} ${question.id}`}
          question={question}
          onReply={(chosen) =>
            arrive({ ...list, replies: withReply(list.replies ?? {}, question, chosen) })
          }
        />
      )}
      {settled.length > 0 && (
        <ul className={styles.replies} aria-label="How the list was read">
          {settled.map((one) => (
            <li key={one.id}>
              <span>
                {one.subject}: <b>{describeReply(one)}</b>
              </span>
              <Button
                variant="quiet"
                disabled={taken !== undefined}
                ignoresDoubleTap
                aria-label={`Change “${one.subject}”`}
                onClick={() => setReopened(one.id)}
              >
                Change
              </Button>
            </li>
          ))}
        </ul>
      )}
      {remarksOn(question ? [] : reading.guests, list.sheet).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {!question && reading.missing > 0 && reading.listed.length > 1 && (
        <Button
          ignoresDoubleTap
          disabled={taken !== undefined}
          onClick={() => change({ ...list, isWhole: !reading.isWhole })}
        >
          {reading.isWhole ? `Keep the ${others} ticked too` : `Untick the ${others}`}
        </Button>
      )}
    </>
  );
}

/** How many characters one edit of a text removed and added. */
function changeBetween(before: string, after: string): [removed: number, added: number] {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [before.length - start - end, after.length - start - end];
}
