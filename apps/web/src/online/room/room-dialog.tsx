import { describeCommitment } from "@rattlecup/client/online";
import { mayStepAway } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import styles from "../online.module.css";
import type { RoomProps } from "../use-room.ts";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";

/** Who is in a game's room, how to step out of it, and the link for watchers. */
export function RoomDialog({ onClose, ...props }: RoomProps & { onClose: () => void }): ReactNode {
  const { client, view } = props;
  const { room, me, verdict } = view;
  const stepOut = (): void => {
    void client.leave();
    onClose();
  };
  return (
    <Dialog title="Who is here" onClose={onClose}>
      <SeatList {...props} />
      {mayStepAway(room, me) && <Button onClick={stepOut}>Let the computer play for me</Button>}
      <Invitation address={client.address} />
      {!verdict && <p className={styles.soft}>{describeCommitment(room)}</p>}
    </Dialog>
  );
}
