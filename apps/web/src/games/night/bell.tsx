import { type ReactNode, useEffect, useRef, useState } from "react";
import { announce } from "../../ui/announce.ts";
import styles from "./bell.module.css";
import { ring } from "./ring.ts";
import { wakeSpeaker } from "./speaker.ts";

const SHOWN_MS = 2200;

/** A hand bell, in the colour of the text. */
export function BellIcon(): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width="1.3em" height="1.3em" fill="currentColor" aria-hidden="true">
      <path d="M12 2a1.5 1.5 0 0 1 1.5 1.7A6 6 0 0 1 18 9.5c0 4.5 1 6 2.5 7.5v1h-17v-1C5 15.5 6 14 6 9.5a6 6 0 0 1 4.5-5.8A1.5 1.5 0 0 1 12 2M9.5 19.5h5a2.5 2.5 0 0 1-5 0" />
    </svg>
  );
}

interface BellProps {
  readonly rings: number;
  readonly isSilent?: boolean;
  /** Whether it is one of a game's sounds, rather than the signal that a room is waiting for. */
  readonly isGameSound?: boolean;
}

/** Rings, in sound and on the screen, whenever `rings` goes up. */
export function Bell({ rings, isSilent, isGameSound = false }: BellProps): ReactNode {
  const heard = useRef(rings);
  const [shown, setShown] = useState<number>();

  useEffect(() => {
    if (isSilent) return;
    addEventListener("click", wakeSpeaker);
    return () => removeEventListener("click", wakeSpeaker);
  }, [isSilent]);

  useEffect(() => {
    const hasRung = rings > heard.current;
    heard.current = rings;
    if (!hasRung) return;
    // If the browser won't play the sound now, skip it. Otherwise it would ring late, at the next
    // tap.
    if (!isSilent && navigator.userActivation?.hasBeenActive !== false) ring(isGameSound);
    announce("The bell rings.");
    setShown(rings);
  }, [rings, isSilent, isGameSound]);

  useEffect(() => {
    if (shown === undefined) return;
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  if (shown === undefined) return null;
  return (
    <div key={shown} className={styles.bell} aria-hidden="true">
      <BellIcon />
      Ding ding!
    </div>
  );
}
