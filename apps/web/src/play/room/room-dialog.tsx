import { describeCommitment, describeVerdict, RESIGNING } from "@rattlecup/client/online";
import { mayResign, mayStepAway } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Invitation } from "./invitation.tsx";
import styles from "./online.module.css";
import { PushSetting } from "./push/push-setting.tsx";
import type { Push } from "./push/use-push.ts";
import { PassSeat } from "./seat-devices.tsx";
import { SeatList } from "./seat-list.tsx";
import type { RoomProps } from "./use-room.ts";

interface RoomDialogProps extends RoomProps {
  readonly push: Push;
  readonly onClose: () => void;
}

/** Who is in a game's room, what a player can do with their seat, and the link for watchers. */
export function RoomDialog({ push, onClose, ...props }: RoomDialogProps): ReactNode {
  const { client, view } = props;
  const { room, me, ownSeat, verdict } = view;
  const [isResigning, setIsResigning] = useState(false);
  const andClose = (request: () => unknown) => (): void => {
    void request();
    onClose();
  };
  if (isResigning) {
    return (
      <Dialog title="Resign this game?" onClose={onClose}>
        <p>{RESIGNING}</p>
        <ButtonRow>
          <Button size="large" onClick={onClose}>
            Play on
          </Button>
          <Button size="large" variant="primary" onClick={andClose(client.resign)}>
            Yes, resign
          </Button>
        </ButtonRow>
      </Dialog>
    );
  }
  return (
    <Dialog title="Who is here" onClose={onClose}>
      <SeatList {...props} />
      {me && <PushSetting push={push} />}
      <PassSeat {...props} />
      <ButtonRow>
        {mayStepAway(room, ownSeat) && (
          <Button onClick={andClose(client.leave)}>Let the computer play for me</Button>
        )}
        {mayResign(room, ownSeat) && <Button onClick={() => setIsResigning(true)}>Resign</Button>}
      </ButtonRow>
      <Invitation address={client.address} />
      <p className={styles.soft}>{verdict ? describeVerdict(verdict) : describeCommitment(room)}</p>
    </Dialog>
  );
}
