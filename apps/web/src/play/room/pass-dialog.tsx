import { useAnswer } from "@rattlecup/client/react";
import { devicesOf, linkTo, PASS_MINUTES, passText } from "@rattlecup/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Link, reachableSite } from "./invitation.tsx";
import styles from "./online.module.css";
import { QrCode } from "./qr-code.tsx";
import type { RoomProps } from "./use-room.ts";

/** A code, a QR code and a link that carry this seat to another device. It closes once one is used. */
export function PassDialog({
  client,
  view,
  onClose,
}: RoomProps & { onClose: () => void }): ReactNode {
  const { value: pass, problem } = useAnswer(client, () => client.makePass());
  const { server, code } = client.address;
  const link = pass && linkTo({ server: reachableSite(server), code }, pass);
  const [openedAt] = useState(view.room.length);
  const isUsed = view.me && (devicesOf(view.room, view.me.seat).lastChange?.id ?? 0) > openedAt;
  useEffect(() => {
    if (isUsed) onClose();
  }, [isUsed, onClose]);
  return (
    <Dialog title="Play on another device" onClose={onClose}>
      <p>
        Scan this, open the link in another browser, or type the code under Play by link. It works
        once, for {PASS_MINUTES} minutes. Keep it to yourself.
      </p>
      {problem && <Notice>{problem}</Notice>}
      {pass && link && (
        <>
          <div className={styles.square}>
            <QrCode link={link} />
          </div>
          <p className={styles.pass} translate="no">
            {passText(code, pass)}
          </p>
          <Link link={link} label="Link to your seat" />
        </>
      )}
    </Dialog>
  );
}
