import { describeMarkedTurns } from "@rattlecup/client/games";
import { describeVerdict, describeWait, isConnected } from "@rattlecup/client/online";
import { computerTurnsOf, isComputer, seatToMove } from "@rattlecup/protocol";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { PresenceDot } from "./presence-dot.tsx";
import { type Push, usePush } from "./push/use-push.ts";
import { RoomNews } from "./room-news.tsx";
import styles from "./room-strip.module.css";
import { FindSeat } from "./seat-devices.tsx";
import type { RoomProps } from "./use-room.ts";

const RoomDialog = lazyComponent(async () => (await import("./room-dialog.tsx")).RoomDialog);

interface RoomStripProps extends RoomProps {
  /** Whether the dialog about the room is open. The game's menu can open it too. */
  readonly isOpen: boolean;
  readonly setIsOpen: (isOpen: boolean) => void;
}

/** The line above a game: what the room is waiting for, the way to get on, and who is here. */
export function RoomStrip({ isOpen, setIsOpen, ...props }: RoomStripProps): ReactNode {
  const { view } = props;
  const { room, me, connection, isMyTurn, isLate, silent, verdict, presence } = view;
  const push = usePush(props);
  const sentence = sentenceFor(view);
  // The game's own commentary covers the ordinary turns.
  const isNews = Boolean(silent || verdict || me?.isAway || view.isReplaced || isLate);
  useEffect(() => {
    if (isNews) announce(sentence);
  }, [isNews, sentence]);

  const dialog = isOpen && <RoomDialog {...props} push={push} onClose={() => setIsOpen(false)} />;
  // The screen's notice says so, and a phone has no room for both.
  if (connection === "reconnecting") return dialog;
  const people = room.seats.filter((seat) => !isComputer(seat));
  const here = people.filter((seat) => seat === me || isConnected(seat, presence)).length;
  const isLoud = isMyTurn || verdict?.isFair === false || room.rematch !== undefined;
  const nextAction = nextActionFor(props, push, () => setIsOpen(true));
  return (
    <>
      <section aria-label="Room" className={classes(styles.strip, isLoud && styles.loud)}>
        {verdict?.isFair && <Icon name="check" />}
        <p>{sentence}</p>
        {nextAction}
        <Button
          variant="quiet"
          className={styles.people}
          aria-label={`${here} of ${people.length} here`}
          onClick={() => setIsOpen(true)}
        >
          <span className={styles.dots}>
            {people.map((seat) => (
              <PresenceDot key={seat.seat} seat={seat} view={view} />
            ))}
          </span>
          {!isNews && !nextAction && `${here} of ${people.length} here`}
        </Button>
      </section>
      <RoomNews {...props} />
      {dialog}
    </>
  );
}

function sentenceFor(view: RoomProps["view"]): string {
  const { room, me, ownSeat, verdict, isMyTurn, isLate } = view;
  if (verdict?.isFair) return `Dice verified. ${room.rematch ? describeWait(view) : ""}`;
  if (verdict) return describeVerdict(verdict);
  if (!me) return "You are watching.";
  const turns = ownSeat && isMyTurn && !isLate ? computerTurnsOf(room, ownSeat) : 0;
  return `${describeWait(view)} ${turns > 0 ? `${describeMarkedTurns(turns)}.` : ""}`;
}

function nextActionFor(props: RoomProps, push: Push, openDialog: () => void): ReactNode {
  const { client, view } = props;
  const { room, me, silent, verdict, presence } = view;
  const action = (label: string, run: () => unknown): ReactNode => (
    <Button className={styles.action} ignoresDoubleTap onClick={run}>
      {label}
    </Button>
  );
  if (!me) return <FindSeat {...props} label="I have a seat" className={styles.action} />;
  if (verdict || me.hasResigned) return undefined;
  if (view.isReplaced) return action("Take it back", client.takeBack);
  if (silent) return action("Hand over", () => client.handOver(silent.seat));
  // Notifications make sense to someone who has just found that they will have to wait.
  const mover = seatToMove(room);
  const mayTakeLong =
    mover &&
    mover !== me &&
    !isComputer(mover) &&
    (room.pace === "days" || !isConnected(mover, presence));
  if (!mayTakeLong || !push.isPossible || !push.isUnasked) return undefined;
  return action("Notify me", () => push.turn(true).then(openDialog));
}
