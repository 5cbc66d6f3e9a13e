import { describeVerdict, describeWait, isConnected } from "@rattlecup/client/online";
import { whyClosed } from "@rattlecup/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazyPart } from "../../ui/lazy-part.tsx";
import type { RoomProps } from "../use-room.ts";
import { Lamp } from "./lamp.tsx";
import styles from "./room-strip.module.css";

const RoomDialog = lazyPart(async () => (await import("./room-dialog.tsx")).RoomDialog);

/** The line above a game: what the room is waiting for, the way to get on, and who is here. */
export function RoomStrip(props: RoomProps): ReactNode {
  const { view } = props;
  const { room, me, connection, isMyTurn, silent, verdict, presence } = view;
  const [isOpen, setIsOpen] = useState(false);
  const sentence = sentenceFor(view);
  // The game's own commentary covers the ordinary turns.
  const isNews = Boolean(silent || verdict || me?.isAway);
  useEffect(() => {
    if (isNews) announce(sentence);
  }, [isNews, sentence]);

  // The screen's notice says so, and a phone has no room for both.
  if (connection === "reconnecting") return null;
  const people = room.seats.filter(({ bot }) => !bot);
  const here = people.filter((seat) => seat === me || isConnected(seat, presence)).length;
  const isLoud = isMyTurn || verdict?.isFair === false;
  return (
    <>
      <section aria-label="Room" className={classes(styles.strip, isLoud && styles.loud)}>
        {verdict?.isFair && <Icon name="check" />}
        <p className={classes(isNews && styles.long)}>{sentence}</p>
        <WayOn {...props} />
        <Button
          variant="quiet"
          className={styles.people}
          aria-label={`${here} of ${people.length} here`}
          onClick={() => setIsOpen(true)}
        >
          <span className={styles.lamps}>
            {people.map((seat) => (
              <Lamp key={seat.seat} seat={seat} view={view} />
            ))}
          </span>
          {!isNews && `${here} of ${people.length} here`}
        </Button>
      </section>
      {isOpen && <RoomDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function sentenceFor(view: RoomProps["view"]): string {
  if (view.verdict) return describeVerdict(view.verdict);
  if (view.me) return describeWait(view);
  return `${view.notice ?? whyClosed(view.room)} You are watching.`;
}

function WayOn({ client, view: { me, silent, verdict } }: RoomProps): ReactNode {
  const isAway = me?.isAway && !verdict;
  if (!silent && !isAway) return null;
  return (
    <Button
      className={styles.action}
      onClick={() => (silent ? client.handOver(silent.seat) : client.takeBack())}
    >
      {silent ? "Hand over" : "Take it back"}
    </Button>
  );
}
