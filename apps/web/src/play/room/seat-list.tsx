import { describeWatchers, seatNotes } from "@rattlecup/client/online";
import { isComputer, mayRemove, stillMissing } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import shared from "./online.module.css";
import { PresenceDot } from "./presence-dot.tsx";
import styles from "./seat-list.module.css";
import type { RoomProps } from "./use-room.ts";

/** Who has a seat and who is connected. The host can free a seat that no game depends on. */
export function SeatList({ client, view }: RoomProps): ReactNode {
  const { room, ownSeat, presence } = view;
  const watchers = describeWatchers(presence);
  return (
    <div>
      <ul className={styles.seats} aria-label="In the room" aria-live="polite">
        {room.seats.map((seat) => (
          <li key={seat.seat}>
            <span className={styles.mark}>
              {isComputer(seat) || seat.isAway ? (
                <Icon name="computer" />
              ) : (
                <PresenceDot seat={seat} view={view} />
              )}
            </span>
            <span className={styles.who}>
              <bdi>{seat.name}</bdi> <small>{seatNotes(seat, view).join(", ")}</small>
            </span>
            {mayRemove(room, ownSeat, seat) && (
              <IconButton
                icon="close"
                ignoresDoubleTap
                label={`Remove ${seat.name}`}
                onClick={() => client.remove(seat.seat)}
              />
            )}
          </li>
        ))}
        {stillMissing(room).map((name) => (
          <li key={name}>
            <span className={styles.mark} />
            <span className={styles.who}>
              <bdi>{name}</bdi> <small>not here yet</small>
            </span>
          </li>
        ))}
        {(view.isHost && !room.game ? room.removed : []).map(({ seat, name }) => (
          <li key={seat}>
            <span className={styles.mark} />
            <span className={styles.who}>
              <bdi>{name}</bdi> <small>removed</small>
            </span>
            <IconButton
              icon="undo"
              ignoresDoubleTap
              label={`Let ${name} back in`}
              onClick={() => client.readmit(seat)}
            />
          </li>
        ))}
      </ul>
      {watchers && <p className={classes(shared.soft, styles.watchers)}>{watchers}</p>}
    </div>
  );
}
