import { gameTitle } from "@rattlecup/client/games";
import { describeTurnout } from "@rattlecup/client/games/night";
import { rosterOf } from "@rattlecup/protocol";
import type { ReactNode } from "react";
import { Invitation } from "../../../play/room/invitation.tsx";
import styles from "../../../play/room/online.module.css";
import { SeatList } from "../../../play/room/seat-list.tsx";
import type { RoomProps } from "../../../play/room/use-room.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { PageFrame } from "../../../ui/page-frame.tsx";
import { Paper } from "../../../ui/paper.tsx";
import { NamePicker, NotMe } from "./name-picker.tsx";
import { RosterNames } from "./roster-names.tsx";

/** A shared night before its first seats are drawn. */
export function NightLobby(props: RoomProps): ReactNode {
  const { client, view } = props;
  const { room, me, isHost, notice } = view;
  const draw = (): void => {
    if (!view.isBusy) void client.start();
  };
  return (
    <PageFrame
      title={gameTitle(room.kind)}
      lead={describeTurnout(rosterOf(room).length)}
      actions={!isHost && <NotMe {...props} />}
    >
      {notice && <Notice>{notice}</Notice>}
      {!me && <NamePicker {...props} />}
      {me && (
        <div className={styles.columns}>
          {!isHost && (
            <Paper>
              <h2>Welcome, {me.name}</h2>
              <p>Keep this page open. It shows your table once the host has drawn the seats.</p>
            </Paper>
          )}
          <Paper aria-label="Invitation">
            <Invitation address={client.address} />
          </Paper>
          {isHost && (
            <div className={styles.stack}>
              <Paper>
                <h2>Guests' phones</h2>
                <p className={styles.soft}>
                  Guests scan the code and tap their names, now or later. You can enter results for
                  any table that has no phone.
                </p>
                <Button variant="primary" size="large" onClick={draw}>
                  Draw the seats
                </Button>
                <SeatList {...props} />
              </Paper>
              <RosterNames {...props} />
            </div>
          )}
        </div>
      )}
    </PageFrame>
  );
}
