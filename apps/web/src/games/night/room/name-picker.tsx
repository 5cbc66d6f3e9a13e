import { freeNames } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import shared from "../../../play/room/online.module.css";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { Button, ButtonLink } from "../../../ui/button.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { boardHref } from "../../../ui/routes.ts";
import night from "../night.module.css";
import styles from "./guest.module.css";

/** The names on the roster that no phone has yet, for a guest to tap their own. */
export function NamePicker({ client, view: { room, isBusy } }: RoomProps): ReactNode {
  const names = freeNames(room).sort((a, b) => a.localeCompare(b));
  return (
    <Paper className={night.sheet}>
      <ButtonLink className={styles.tv} href={boardHref("room", room.code)}>
        This is a TV: show the board
      </ButtonLink>
      <h2>Who are you?</h2>
      <div className={styles.names}>
        {names.map((name) => (
          <Button key={name} size="large" onClick={() => isBusy || client.join(name)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <p className={shared.soft}>
        If your name isn't here, ask the host to add it, or to free it from another phone.
      </p>
    </Paper>
  );
}

/** Gives back a name that was tapped by mistake. */
export function NotMe({ client, view: { me } }: RoomProps): ReactNode {
  if (!me) return null;
  return (
    <Button variant="quiet" className={styles.notMe} onClick={client.leave}>
      <span>Not {me.name}?</span>
    </Button>
  );
}
