import { gameTitle } from "@rattlecup/client/games";
import { describeCommitment, describeWait, LOCK_WORDS, PACE_WORDS } from "@rattlecup/client/online";
import { variantOf } from "@rattlecup/engine/yahtzee";
import { seatIn, whyClosed, whyLocked } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Toggle } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { AddComputer } from "./add-computer.tsx";
import { Invitation } from "./invitation.tsx";
import { NameForm } from "./name-form.tsx";
import styles from "./online.module.css";
import { PaceChoice } from "./pace-choice.tsx";
import { PushSetting } from "./push/push-setting.tsx";
import { usePush } from "./push/use-push.ts";
import { RoomNews } from "./room-news.tsx";
import { FindSeat, PassSeat } from "./seat-devices.tsx";
import { SeatList } from "./seat-list.tsx";
import type { RoomProps } from "./use-room.ts";

/** A room before its game. The children are the game's own choices, such as its rules. */
export function Lobby({ children, ...props }: RoomProps & { children?: ReactNode }): ReactNode {
  const { client, view } = props;
  const { room, me, isHost, notice } = view;
  const host = seatIn(room, room.host);
  const { pace = "live" } = room;
  const push = usePush(props);
  const invitation = (
    <Paper aria-label="Invitation">
      <Invitation address={client.address} />
      {isHost && (
        <div>
          <Toggle
            label={LOCK_WORDS.title}
            isOn={room.isLocked ?? false}
            onChange={client.setLocked}
          />
          <p className={styles.soft}>{LOCK_WORDS.summary}</p>
        </div>
      )}
    </Paper>
  );
  const leave = (
    <Button variant="quiet" onClick={client.leave}>
      Leave
    </Button>
  );
  return (
    <PageFrame
      title={gameTitle(room.kind, variantOf(room.setup))}
      lead={me ? describeWait(view) : host && `You are invited to ${host.name}'s room.`}
      actions={me && leave}
    >
      <RoomNews {...props} />
      <div className={styles.columns}>
        {isHost && invitation}
        {!me && view.place?.standing !== "removed" && <JoinForm {...props} />}
        <Paper>
          <h2>Players</h2>
          <SeatList {...props} />
          {isHost && <AddComputer {...props} />}
          {children}
          {isHost ? (
            <PaceChoice pace={pace} onChange={client.setPace} />
          ) : (
            <p className={styles.soft} aria-live="polite">
              <b>Pace: {PACE_WORDS[pace].title}.</b> {PACE_WORDS[pace].summary}
            </p>
          )}
          {me && notice && <Notice>{notice}</Notice>}
          {isHost && (
            <Button variant="primary" size="large" onClick={client.start}>
              {room.seats.length > 1 ? "Start the game" : "Start alone"}
            </Button>
          )}
        </Paper>
        {me && (
          <Paper>
            <h2>Your seat</h2>
            <PushSetting push={push} />
            <PassSeat {...props} />
          </Paper>
        )}
        {me && !isHost && invitation}
      </div>
      <p className={styles.aside}>{describeCommitment(room)}</p>
    </PageFrame>
  );
}

function JoinForm(props: RoomProps): ReactNode {
  const { room, connection, isBusy, notice } = props.view;
  const findSeat = <FindSeat {...props} label="I joined on another device" />;
  const { keptName, join } = props.client;
  if (keptName) {
    return (
      <Paper>
        <h2>
          Your seat is kept for you, <bdi>{keptName}</bdi>
        </h2>
        {notice && <Notice>{notice}</Notice>}
        <Button
          variant="primary"
          size="large"
          aria-disabled={isBusy}
          onClick={() => join(keptName)}
        >
          Join the game
        </Button>
      </Paper>
    );
  }
  const closed = whyClosed(room) ?? whyLocked(room);
  if (closed && connection === "live") {
    return (
      <Paper>
        <h2>You can't join just now</h2>
        <p>{closed} Stay on this page to watch the game.</p>
        {findSeat}
      </Paper>
    );
  }
  return (
    <Paper>
      <NameForm action="Join the game" isBusy={isBusy} onSubmit={join}>
        {notice && <Notice>{notice}</Notice>}
      </NameForm>
      {findSeat}
      <p className={styles.soft}>Or just stay on this page, to watch without a seat.</p>
    </Paper>
  );
}
