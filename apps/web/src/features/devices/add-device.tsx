import { useAnswer } from "@rattlecup/client/react";
import { INVITATION_MINUTES } from "@rattlecup/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { changeCopy, keepWithin } from "../../platform/copy/keeper.ts";
import { useCopyStatus } from "../../platform/copy/status.ts";
import { Link, reachableSite } from "../../play/room/invitation.tsx";
import { isLoopback } from "../../play/room/public-address.ts";
import { QrCode } from "../../play/room/qr-code.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./devices.module.css";

const LOOK_EVERY_MS = 3000;

/** A link that lets one more device share the copy. It makes the copy if there is none. */
export function AddDevice({ onClose }: { onClose: () => void }): ReactNode {
  const [tries, setTries] = useState(1);
  const { value: link, problem } = useAnswer(tries, makeLink);
  const isShared = useCopyStatus().membership?.isShared;
  const [wasShared] = useState(isShared);
  // The other device's games should come here while the player is still looking.
  useEffect(() => {
    const looking = setInterval(() => document.hidden || keepWithin(0), LOOK_EVERY_MS);
    const expiry = setTimeout(() => clearInterval(looking), INVITATION_MINUTES * 60_000);
    return () => {
      clearInterval(looking);
      clearTimeout(expiry);
    };
  }, []);
  return (
    <Dialog title="Add a device" onClose={onClose}>
      {isShared && !wasShared ? (
        <>
          <p role="status">A device has joined. The two now share your games.</p>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      ) : link ? (
        <Ways link={link} />
      ) : problem ? (
        <>
          <Notice>No link was made. {problem}</Notice>
          <Button onClick={() => setTries(tries + 1)}>Try again</Button>
        </>
      ) : (
        <p role="status">Making a link…</p>
      )}
    </Dialog>
  );
}

function Ways({ link }: { link: string }): ReactNode {
  return (
    <>
      <p>
        Open this on your other device. It works once, for {INVITATION_MINUTES} minutes.{" "}
        <b>Whoever uses it gets all your games.</b>
      </p>
      <div className={styles.qr}>
        <QrCode link={link} />
      </div>
      <Link link={link} label="Link that adds a device" />
      <p className={styles.soft}>
        In a terminal: <code className={styles.command}>rattlecup sync {link}</code>
      </p>
      {isLoopback(link) && (
        <p className={styles.soft}>
          This link works only on this computer. For a phone, put the Network address that the
          server printed in place of {new URL(link).hostname}.
        </p>
      )}
    </>
  );
}

function makeLink(): Promise<string> {
  return changeCopy(async (copy) => {
    if (!copy.membership.copy) copy.begin(location.origin);
    return (await copy.invite()).replace(location.origin, reachableSite(location.origin));
  });
}
