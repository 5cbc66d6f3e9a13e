import { gameTitle } from "@rattlecup/client/games";
import { describeCommitment, describeWait } from "@rattlecup/client/online";
import { seatIn, whyClosed } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { NameForm } from "../enter/name-form.tsx";
import styles from "../online.module.css";
import type { RoomProps } from "../use-room.ts";
import { AddComputer } from "./add-computer.tsx";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";

/** A room before its game. The children are the game's own choices, such as its rules. */
export function Lobby({ children, ...props }: RoomProps & { children?: ReactNode }): ReactNode {
  const { client, view } = props;
  const { room, me, isHost, notice } = view;
  const host = seatIn(room, room.host);
  const invitation = (
    <Paper aria-label="Invitation">
      <Invitation address={client.address} />
    </Paper>
  );
  const leave = (
    <Button variant="quiet" onClick={client.leave}>
      Leave
    </Button>
  );
  return (
    <PageFrame
      title={gameTitle(room.kind)}
      lead={me ? describeWait(view) : host && `You are invited to ${host.name}'s room.`}
      actions={me && leave}
    >
      <div className={styles.columns}>
        {isHost && invitation}
        {!me && <Door {...props} />}
        <Paper>
          <h2>Players</h2>
          <SeatList {...props} />
          {isHost && <AddComputer {...props} />}
          {children}
          {me && notice && <Notice>{notice}</Notice>}
          {isHost && (
            <Button variant="primary" size="large" onClick={client.start}>
              {room.seats.length > 1 ? "Start the game" : "Start alone"}
            </Button>
          )}
        </Paper>
        {me && !isHost && invitation}
      </div>
      <p className={styles.aside}>{describeCommitment(room)}</p>
    </PageFrame>
  );
}

function Door({ client, view: { room, connection, isBusy, notice } }: RoomProps): ReactNode {
  const closed = whyClosed(room);
  if (closed && connection === "live") {
    return (
      <Paper>
        <h2>The room is full</h2>
        <p>{closed} Stay on this page to watch the game.</p>
      </Paper>
    );
  }
  return (
    <Paper>
      <NameForm action="Join the game" isBusy={isBusy} onSubmit={client.join}>
        {notice && <Notice>{notice}</Notice>}
      </NameForm>
      <p className={styles.soft}>Or just stay on this page, to watch without a seat.</p>
    </Paper>
  );
}
