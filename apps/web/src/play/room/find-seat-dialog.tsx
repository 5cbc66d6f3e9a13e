import { describeWhoAdmits } from "@rattlecup/client/online";
import { claimableSeats, readPass, splitPass } from "@rattlecup/protocol";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./online.module.css";
import type { RoomProps } from "./use-room.ts";

const NO_PASS = "That is not a seat's code. One looks like KTB4XW-7H3M-Q9ZD.";

/** The two ways back into a seat that was taken on another device. */
export function FindSeatDialog({
  client,
  view,
  onClose,
}: RoomProps & { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const seats = claimableSeats(view.room);
  const settle = (isDone: boolean): void =>
    isDone ? onClose() : setProblem(client.getView().notice);
  const enter = (event: SubmitEvent): void => {
    event.preventDefault();
    const pass = splitPass(typed).pass ?? readPass(typed);
    if (pass) void client.enterByPass(pass).then(settle);
    else setProblem(NO_PASS);
  };
  return (
    <Dialog title="Get your seat back" onClose={onClose}>
      <p>On the device that has your seat, choose "Play on another device". It gives you a code.</p>
      <form className={styles.inline} onSubmit={enter}>
        <label className={styles.field}>
          Your seat's code
          <input
            value={typed}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Button type="submit" ignoresDoubleTap>
          Go
        </Button>
      </form>
      {problem && <Notice>{problem}</Notice>}
      {seats.length > 0 && <p>Or say who you are. {describeWhoAdmits(view.room, seats)}</p>}
      <ButtonRow>
        {seats.map(({ seat, name }) => (
          <Button key={seat} ignoresDoubleTap onClick={() => client.claim(seat).then(settle)}>
            I am <bdi>{name}</bdi>
          </Button>
        ))}
      </ButtonRow>
    </Dialog>
  );
}
