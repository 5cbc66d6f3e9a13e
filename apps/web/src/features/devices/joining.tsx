import { type Invitation, JOINING, readJoinLink } from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { watchEvents } from "../../platform/storage/changes.ts";
import { setAddress } from "../../ui/back.ts";
import { showBanner } from "../../ui/banner.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "./devices.module.css";
import { Question } from "./question.tsx";

/** Joins another device's copy, by the link in the address or one that is pasted. It asks first. */
export function Joining(): ReactNode {
  const [text, setText] = useState("");
  const [invitation, setInvitation] = useState<Invitation>();
  const [problem, setProblem] = useState<string>();
  const read = (link: string): boolean => {
    try {
      setInvitation(readJoinLink(link));
      setProblem(undefined);
      setText("");
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      return false;
    }
  };
  const readAddress = useEffectEvent((): void => {
    const { origin, hash } = location;
    if (!hash.startsWith("#join")) return;
    setAddress("/devices");
    if (!read(`${origin}/devices${hash}`)) showBanner("That link is not whole. Make a new one.");
  });
  useEffect(() => {
    // Next takes over the history in an effect that follows this one, and would put the secret back.
    const first = setTimeout(() => readAddress());
    const stop = watchEvents(["hashchange"], () => readAddress());
    return () => {
      clearTimeout(first);
      stop();
    };
  }, []);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    read(text);
  };
  return (
    <Paper>
      <h2>Have a link from another device?</h2>
      <form className={styles.field} onSubmit={submit}>
        <label className={styles.field}>
          Paste it here
          <input
            value={text}
            inputMode="url"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <Button type="submit">Use the link</Button>
      </form>
      {problem && <Notice>{problem}</Notice>}
      {invitation && (
        <Question
          key={invitation.secret}
          title="Join your other device?"
          yes="Join"
          failure="This device has not joined."
          change={async (copy) => {
            // A site talks only to itself, by whichever address the other device knows it.
            await copy.join({ ...invitation, server: location.origin });
            showBanner("Joined. Your devices now share their games.");
          }}
          onClose={() => setInvitation(undefined)}
        >
          <p>{JOINING.shared}</p>
          <p>
            <b>{JOINING.warning}</b>
          </p>
          {invitation.server !== location.origin && (
            <p className={styles.address}>
              This link is for {invitation.server}. It works here only if that is another address of
              this site.
            </p>
          )}
        </Question>
      )}
    </Paper>
  );
}
