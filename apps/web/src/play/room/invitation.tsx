import { NETWORK_ADDRESS } from "@rattlecup/client/settings";
import { linkTo, type RoomAddress } from "@rattlecup/protocol";
import { type ReactNode, useRef, useState } from "react";
import { settings } from "../../platform/storage/settings.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./invitation.module.css";
import shared from "./online.module.css";
import { addressFor, isLoopback } from "./public-address.ts";
import { QrCode } from "./qr-code.tsx";

/** A room's code, QR code and link, to show, copy or send. */
export function Invitation({ address: { server, code } }: { address: RoomAddress }): ReactNode {
  const isLocal = isLoopback(server);
  const [typed, setTyped] = useState(() => (isLocal ? settings.get(NETWORK_ADDRESS) : ""));
  const type = (text: string): void => {
    setTyped(text);
    settings.set(NETWORK_ADDRESS, text);
  };
  const site = addressFor(server, typed);
  const link = linkTo({ server: site, code });
  return (
    <>
      <div className={styles.codes}>
        <p>
          Room code <b translate="no">{code}</b>
        </p>
        <div className={styles.qr}>
          <QrCode link={link} />
        </div>
      </div>
      <Link key={link} link={link} label="Link to this room" />
      {isLoopback(site) && (
        <Notice>
          This link says {new URL(site).hostname}, so it works only on this computer, not from a
          phone. To mend it, type the Network address that the server printed as it started.
        </Notice>
      )}
      {isLocal && (
        <label className={shared.field}>
          Network address
          <input
            value={typed}
            placeholder="such as 192.168.1.20"
            inputMode="url"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => type(target.value)}
          />
        </label>
      )}
    </>
  );
}

/** This site's address as other devices reach it, as far as that is known. */
export function reachableSite(server: string): string {
  return isLoopback(server) ? addressFor(server, settings.get(NETWORK_ADDRESS)) : server;
}

/** A link to copy or send. */
export function Link({ link, label }: { link: string; label: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      // Over plain HTTP there is no clipboard, but the older way of copying often works.
      field.current?.focus();
      field.current?.select();
      setOutcome(document.execCommand("copy") ? "Copied." : "It is selected: copy it from there.");
    }
  };
  // Closing the share sheet rejects, and is no failure.
  const send = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
  return (
    <div className={styles.link}>
      <input
        ref={field}
        aria-label={label}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <ButtonRow>
        <Button onClick={copy}>Copy link</Button>
        {"share" in navigator && <Button onClick={send}>Send…</Button>}
      </ButtonRow>
      <p role="status" className={shared.soft}>
        {outcome}
      </p>
    </div>
  );
}
