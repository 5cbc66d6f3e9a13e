import type { ReactNode } from "react";
import { keepsNoCopy, useCopyStatus } from "../../platform/copy/status.ts";
import { isWebKit } from "../../platform/storage/persistence.ts";
import { classes } from "../../ui/classes.ts";
import { PAPER } from "../../ui/paper.tsx";
import styles from "./history.module.css";

/** How to keep games and move them. */
export function KeepHelp({ isOpen }: { isOpen?: boolean }): ReactNode {
  const status = useCopyStatus();
  return (
    <details className={classes(PAPER, styles.help)} open={isOpen}>
      <summary>How to keep your games</summary>
      <p>
        {status.isNotSetUp
          ? "This site keeps no copy, so your games are only in this browser."
          : status.membership?.copy
            ? "Your games are in this browser, and in a sealed copy on this site's server."
            : "Your games are only in this browser, with no sealed copy."}{" "}
        <a href="/devices">See your copy and devices.</a>
      </p>
      <p>
        <b>Download everything</b> puts your games in one file, with your house rules, your Bunco
        group and your settings. <b>Open a file</b> brings them back, here or on another device.
      </p>
      {isWebKit() && keepsNoCopy(status) && (
        <>
          <p>
            Safari may erase them after seven days without a visit, but not on the Home Screen. The
            Home Screen's Rattlecup starts empty, so take your games along:
          </p>
          <ol>
            <li>
              In Safari, tap <b>Download everything</b>.
            </li>
            <li>
              Tap Share, and then <b>Add to Home Screen</b> (on a Mac, Add to Dock).
            </li>
            <li>
              Open Rattlecup from there. In History, tap <b>Open a file</b> and pick the download.
            </li>
          </ol>
        </>
      )}
    </details>
  );
}
