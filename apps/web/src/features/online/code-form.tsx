import { messageOf } from "@rattlecup/client/text";
import { linkTo, readInvitation, splitPass } from "@rattlecup/protocol";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import styles from "../../play/room/online.module.css";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";

/** Goes to the room that a typed code or a pasted link names. */
export function CodeForm(): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const go = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      const { rest, pass } = splitPass(field.current?.value ?? "");
      location.assign(linkTo(readInvitation(rest, location.origin), pass));
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Paper>
      <h2>Join a room</h2>
      <form className={styles.inline} onSubmit={go} onChange={() => setProblem(undefined)}>
        <label className={styles.field}>
          Code or link
          <input
            ref={field}
            required
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
          />
        </label>
        <Button type="submit">Go</Button>
      </form>
      {problem && <Notice>{problem}</Notice>}
    </Paper>
  );
}
