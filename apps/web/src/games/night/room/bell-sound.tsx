import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { BellIcon } from "../bell.tsx";
import night from "../night.module.css";
import { wakeSpeaker } from "../speaker.ts";

/**
 * Readies the speaker at every tap, since a phone that has slept needs that again. Says whether
 * there has been a tap.
 */
export function useSpeaker(): boolean {
  const [canHear, setCanHear] = useState(false);
  useEffect(() => {
    const wake = (): void => {
      wakeSpeaker();
      setCanHear(true);
    };
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, []);
  return canHear;
}

/** Asks for the first tap. It needs no handler, since {@link useSpeaker} hears every tap. */
export function TapForSound(): ReactNode {
  return (
    <Button className={night.sheet}>
      <BellIcon /> Tap to turn the sound on
    </Button>
  );
}
